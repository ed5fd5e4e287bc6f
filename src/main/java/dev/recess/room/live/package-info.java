/** Rooms in memory: the write path, presence, timers and subscribers. */
@NullMarked
package dev.recess.room.live;

import org.jspecify.annotations.NullMarked;
