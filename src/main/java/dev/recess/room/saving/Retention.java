package dev.recess.room.saving;

import dev.recess.room.Kind;
import java.time.Duration;
import java.util.Arrays;

/**
 * How long each kind of room is kept after its last use. A room's expiry is saved with a label that says which period it
 * was worked out from, so that it can be moved when the setting changes.
 */
public record Retention(Duration friends, Duration classes) {

    /** What Recess 0.1.0 had. It saved no label. */
    public static final Retention UNLABELLED = new Retention(Duration.ofHours(24), Duration.ofDays(120));

    public Duration of(Kind kind) {
        return kind.supervised() ? classes : friends;
    }

    /** When a room that is used now will be deleted. */
    public long expiry(Kind kind, long now) {
        return now + of(kind).toMillis();
    }

    public String label(Kind kind) {
        return kind.id() + ":" + of(kind).toMillis();
    }

    /** Whether an expiry was worked out from these periods. */
    public boolean appliesTo(Expiry saved) {
        return Arrays.stream(Kind.values()).map(this::label).anyMatch(saved.retention()::equals);
    }

    public static long lastUse(Expiry saved, Kind kind) {
        String label = saved.retention().isEmpty() ? UNLABELLED.label(kind) : saved.retention();
        return saved.at() - Long.parseLong(label.substring(label.indexOf(':') + 1));
    }
}
