package dev.recess.room.live;

import dev.recess.room.Room;
import dev.recess.room.slow.SlowWork;

/** A change to a room: a pure function, which may run more than once and refuses by throwing. */
@FunctionalInterface
interface RoomChange {

    Room apply(Room room, SlowWork work);
}
