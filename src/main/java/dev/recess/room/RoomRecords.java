package dev.recess.room;

import dev.recess.base.Maps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a room keeps beside its members and tables. Each record is saved as a part of its own.
 *
 * @param byPrefix the records of each {@link RecordKind}, by id
 * @param coldWrites by part name, the cold records that the change in progress writes; an empty one is deleted
 * @param pinned by part name, the few cold records that the room's views need, and that so stay in memory
 */
public record RoomRecords(
        Map<String, Map<String, ?>> byPrefix, Map<String, Optional<Object>> coldWrites, Map<String, Object> pinned) {

    public static final RoomRecords EMPTY = of(Map.of());

    public static RoomRecords of(Map<String, Map<String, ?>> byPrefix) {
        return new RoomRecords(byPrefix, Map.of(), Map.of());
    }

    /** By id, oldest first. */
    @SuppressWarnings("unchecked") // Only records of a kind's type are ever put under its prefix.
    public <T> Map<String, T> all(RecordKind<T> kind) {
        return (Map<String, T>) byPrefix.getOrDefault(kind.prefix(), Map.of());
    }

    /** Replaces all the records of a kind. */
    public <T> RoomRecords with(RecordKind<T> kind, Map<String, T> next) {
        return Maps.same(next, all(kind))
                ? this
                : new RoomRecords(Maps.with(byPrefix, kind.prefix(), next), coldWrites, pinned);
    }

    public Progress progressOf(Member member) {
        Progress known = all(RecordKind.PROGRESS).get(member.person());
        return known == null ? Progress.none(member.profile()) : known;
    }

    public <T> @Nullable T pinned(ColdKind<T> kind, String id) {
        return kind.type().cast(pinned.get(kind.nameOf(id)));
    }

    /** By id, those of a kind that the change in progress writes; an empty one is deleted. */
    public <T> Map<String, Optional<T>> coldWritesOf(ColdKind<T> kind) {
        Map<String, Optional<T>> writes = new HashMap<>();
        coldWrites.forEach((name, value) -> {
            if (name.startsWith(kind.prefix())) {
                writes.put(name.substring(kind.prefix().length()), value.map(kind.type()::cast));
            }
        });
        return writes;
    }

    public RoomRecords withPinned(Map<String, Object> next) {
        return new RoomRecords(byPrefix, Map.of(), next);
    }

    /** These records once their cold writes are saved: only those of the given names stay in memory. */
    public RoomRecords afterSaving(List<String> pinnedNames) {
        Map<String, Object> next = new HashMap<>();
        for (String name : pinnedNames) {
            coldWrites
                    .getOrDefault(name, Optional.ofNullable(pinned.get(name)))
                    .ifPresent(value -> next.put(name, value));
        }
        return coldWrites.isEmpty() && next.size() == pinned.size() ? this : withPinned(Map.copyOf(next));
    }

    RoomRecords withColdWrite(String name, Optional<Object> value) {
        return new RoomRecords(byPrefix, Maps.with(coldWrites, name, value), pinned);
    }
}
