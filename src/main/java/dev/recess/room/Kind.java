package dev.recess.room;

import dev.recess.base.ErrorCode;
import dev.recess.base.Named;
import dev.recess.base.Refusal;
import java.time.Duration;

/** The kinds of room. What each does differently is its {@code RoomType}. */
public enum Kind implements Named {
    FRIENDS(Duration.ofHours(24), false),
    CLASS(Duration.ofDays(120), true);

    private final long lifetime;
    private final boolean supervised;

    Kind(Duration lifetime, boolean supervised) {
        this.lifetime = lifetime.toMillis();
        this.supervised = supervised;
    }

    /** When a room that is used now will be deleted. */
    public long expiry(long now) {
        return now + lifetime;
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
