/** All that only a class does: pupils, lessons, rotation, reports and private links. */
@NullMarked
package dev.recess.classroom;

import org.jspecify.annotations.NullMarked;
