/** The model: a room with its members and tables, as immutable values. */
@NullMarked
package dev.recess.room;

import org.jspecify.annotations.NullMarked;
