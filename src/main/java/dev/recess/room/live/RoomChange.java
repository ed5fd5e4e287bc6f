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

    /** When the room expires once this is saved. Nearly every change is a use of the room, and so puts that off. */
    default long expiry(Room before, long afterUse) {
        return afterUse;
    }

    /** A change that is no use of the room, which keeps its expiry unless somebody is in it. */
    record KeepingExpiry(long expiresAt, RoomChange change) implements RoomChange {
        @Override
        public Room apply(Room room, SlowWork work) {
            return change.apply(room, work);
        }

        @Override
        public long expiry(Room before, long afterUse) {
            return before.members().first(member -> !member.away()).isPresent() ? afterUse : expiresAt;
        }
    }

    /** A change that a client has asked for. */
    record Requested(String address, RoomChange change) implements RoomChange {
        @Override
        public Room apply(Room room, SlowWork work) {
            return change.apply(room, work);
        }
    }
}
