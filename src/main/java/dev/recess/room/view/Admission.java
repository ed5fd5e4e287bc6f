package dev.recess.room.view;

import dev.recess.room.Role;
import org.jspecify.annotations.Nullable;

/**
 * What someone is given on coming into a room.
 *
 * @param key the secret of the private link, for a teacher who has just created her class
 */
public record Admission(
        String room,
        String code,
        String member,
        Role role,
        String token,
        @Nullable String key) {

    /** A token must not reach a log by accident. */
    @Override
    public String toString() {
        return "Admission to " + room;
    }
}
