/** Who sits with whom. */
@NullMarked
package dev.recess.room.seating;

import org.jspecify.annotations.NullMarked;
