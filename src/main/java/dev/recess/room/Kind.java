package dev.recess.room;

import dev.recess.base.ErrorCode;
import dev.recess.base.Named;
import dev.recess.base.Refusal;

/** The kinds of room. What each does differently is its {@code RoomType}. */
public enum Kind implements Named {
    FRIENDS(false),
    CLASS(true);

    private final boolean supervised;

    Kind(boolean supervised) {
        this.supervised = supervised;
    }

    /** Refuses a room of another kind. */
    public void require(Room room) {
        if (room.kind() != this) {
            throw this == CLASS
                    ? new Refusal(ErrorCode.FORBIDDEN, "refusal.class-only")
                    : new Refusal(ErrorCode.FORBIDDEN);
        }
    }

    /** Whether the host looks after the players instead of being one of them. */
    public boolean supervised() {
        return supervised;
    }
}
