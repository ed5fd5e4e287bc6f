package dev.recess.room.saving;

import java.util.List;
import java.util.Map;

/**
 * One atomic write to one room.
 *
 * @param code the room's code afterwards, which no other room may have
 * @param retention the {@link Retention#label} of the period that the expiry was worked out from, or empty
 * @param expected the revision that each of these parts must still have; 0 if it must not exist
 */
public record Change(
        String room,
        String code,
        long expiresAt,
        String retention,
        Map<String, Long> expected,
        List<Part> written,
        List<String> deleted) {

    public Change expiringAt(long time) {
        return time == expiresAt ? this : new Change(room, code, time, retention, expected, written, deleted);
    }
}
