package dev.recess.operator;

import dev.recess.base.Named;
import dev.recess.room.Kind;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One row of the operator's list. What cannot be read of the room is null.
 *
 * @param name the class's, or the owner's among friends
 * @param people the pupils on a class's roster, or the members of a friends' room
 */
public record RoomSummary(
        String id,
        @Nullable Kind kind,
        boolean family,
        @Nullable String name,
        Condition condition,
        @Nullable Integer people,
        @Nullable Instant lastUsedAt,
        Instant expiresAt) {

    public enum Condition implements Named {
        OK,
        DAMAGED,
        NEWER_VERSION
    }
}
