package dev.recess.room;

import dev.recess.base.Named;
import java.time.Duration;

public enum Kind implements Named {
    FRIENDS(Duration.ofHours(24)),
    CLASS(Duration.ofDays(120));

    private final long lifetime;

    Kind(Duration lifetime) {
        this.lifetime = lifetime.toMillis();
    }

    /** When a room that is used now will be deleted. */
    public long expiry(long now) {
        return now + lifetime;
    }
}
