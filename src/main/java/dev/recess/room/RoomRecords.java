package dev.recess.room;

import dev.recess.base.Maps;
import java.util.Map;

/**
 * What a room keeps beside its members and tables. Each record is saved as a part of its own.
 *
 * @param byPrefix the records of each {@link RecordKind}, by id
 */
public record RoomRecords(Map<String, Map<String, ?>> byPrefix) {

    public static final RoomRecords EMPTY = new RoomRecords(Map.of());

    /** By id, oldest first. */
    @SuppressWarnings("unchecked") // Only records of a kind's type are ever put under its prefix.
    public <T> Map<String, T> all(RecordKind<T> kind) {
        return (Map<String, T>) byPrefix.getOrDefault(kind.prefix(), Map.of());
    }

    /** Replaces all the records of a kind. */
    public <T> RoomRecords with(RecordKind<T> kind, Map<String, T> next) {
        return Maps.same(next, all(kind)) ? this : new RoomRecords(Maps.with(byPrefix, kind.prefix(), next));
    }

    public Progress progressOf(Member member) {
        Progress known = all(RecordKind.PROGRESS).get(member.person());
        return known == null ? Progress.none(member.profile()) : known;
    }
}
