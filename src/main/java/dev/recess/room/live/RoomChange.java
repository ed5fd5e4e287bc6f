package dev.recess.room.live;

import dev.recess.room.Room;
import dev.recess.room.slow.SlowWork;

/** A change to a room: a pure function, which may run more than once and refuses by throwing. */
@FunctionalInterface
interface RoomChange {

    Room apply(Room room, SlowWork work);

    /** The address whose allowance pays for a word list or a roster that this writes. */
    default String address() {
        return "";
    }

    /** A change that a client has asked for. */
    record Requested(String address, RoomChange change) implements RoomChange {
        @Override
        public Room apply(Room room, SlowWork work) {
            return change.apply(room, work);
        }
    }
}
