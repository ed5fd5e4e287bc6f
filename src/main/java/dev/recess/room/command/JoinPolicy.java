package dev.recess.room.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.Room;
import dev.recess.room.view.Invitation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who may join one kind of room, beyond what {@link Admissions} checks for all. */
public interface JoinPolicy {

    /** Whoever has the code. */
    JoinPolicy ANYONE = new JoinPolicy() {};

    /** Why nobody can join at present, or null if they can. */
    default @Nullable Refusal closed(Room room) {
        return null;
    }

    /** The names that a newcomer may pick from, or null if none are on show. */
    default @Nullable List<Invitation.Pupil> roster(Room room, long now) {
        return null;
    }

    /** The name of the {@link #roster}'s entry that a newcomer picked. Refuses if they cannot have it. */
    default String claim(Room room, String id, long now) {
        throw new Refusal(ErrorCode.FORBIDDEN, "refusal.roster-hidden");
    }

    /** What to tell someone whose token is no member's. */
    default Refusal unknownToken(Room room) {
        return new Refusal(ErrorCode.UNAUTHENTICATED);
    }
}
