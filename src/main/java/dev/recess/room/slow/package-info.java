/** What is too slow for a room's queue: reading cold records from the store, dealing, and slow games' moves. */
@NullMarked
package dev.recess.room.slow;

import org.jspecify.annotations.NullMarked;
