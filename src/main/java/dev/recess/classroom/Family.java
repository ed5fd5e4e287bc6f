package dev.recess.classroom;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import java.util.Map;

/**
 * Marks a class as a family. It is always between lessons, its host is a parent, and its pupils are the children, who may
 * practise any game.
 *
 * @param since when it was made, in milliseconds since 1970
 */
public record Family(long since) {

    /** A class has at most one, so its id is empty. */
    public static final RecordKind<Family> RECORD = new RecordKind<>("family", Family.class);

    public static final int MOST_CHILDREN = 12;

    public static boolean is(Room room) {
        return !room.records().all(RECORD).isEmpty();
    }

    /** Refuses any other room. */
    public static void require(Room room) {
        if (!is(room)) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.family-only");
        }
    }

    public Room savedIn(Room room) {
        return room.changing(RECORD, all -> Map.of("", this));
    }
}
