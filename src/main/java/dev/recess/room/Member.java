package dev.recess.room;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A person or a display in a room: not a connection, and not a device.
 *
 * @param awaySince null while they are present
 */
public record Member(
        String id,
        boolean display,
        Profile profile,
        long joinedAt,
        Access access,
        Place place,
        @Nullable Long awaySince,
        RecentIds commands) {

    public static Member arriving(String id, boolean display, Profile profile, long now) {
        return new Member(id, display, profile, now, Access.NONE, Place.LOBBY, null, RecentIds.NONE);
    }

    public String name() {
        return profile.name();
    }

    public String avatar() {
        return profile.animal().emoji();
    }

    public boolean away() {
        return awaySince != null;
    }

    public @Nullable String table() {
        return place.table();
    }

    /** Whom results are kept for. A pupil on the roster is the same person in every lesson. */
    public String person() {
        return Objects.requireNonNullElse(profile.pupil(), id);
    }

    public Member withName(String name) {
        return with(new Profile(name, profile.animal(), profile.pupil()));
    }

    public Member with(Profile next) {
        return new Member(id, display, next, joinedAt, access, place, awaySince, commands);
    }

    public Member with(Access next) {
        return new Member(id, display, profile, joinedAt, next, place, awaySince, commands);
    }

    public Member with(Place next) {
        return next.equals(place)
                ? this
                : new Member(id, display, profile, joinedAt, access, next, awaySince, commands);
    }

    public Member present(boolean present, long now) {
        return present != away()
                ? this
                : new Member(id, display, profile, joinedAt, access, place, present ? null : now, commands);
    }

    /** For a room's clock that is set forward by so much. */
    public Member shifted(long millis) {
        Long away = awaySince == null ? null : awaySince + millis;
        return new Member(id, display, profile, joinedAt + millis, access.shifted(millis), place, away, commands);
    }

    public Member acknowledging(String command) {
        return new Member(id, display, profile, joinedAt, access, place, awaySince, commands.with(command));
    }
}
