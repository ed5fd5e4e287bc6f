/** How a room is taken apart for saving, and what a store must do. */
@NullMarked
package dev.recess.room.saving;

import org.jspecify.annotations.NullMarked;
