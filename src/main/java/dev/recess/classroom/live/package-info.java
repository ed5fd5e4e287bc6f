/** The services behind a teacher's routes. */
@NullMarked
package dev.recess.classroom.live;

import org.jspecify.annotations.NullMarked;
