/** How a class deals. */
@NullMarked
package dev.recess.classroom.activity;

import org.jspecify.annotations.NullMarked;
