package dev.recess.classroom;

import dev.recess.base.Maps;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The word lists that a class practises between lessons.
 *
 * @param lists list ids by group, with the empty name for the whole class
 */
public record Assignments(Map<String, String> lists) {

    /** A class has one, so its id is empty. */
    public static final RecordKind<Assignments> RECORD = new RecordKind<>("assignments", Assignments.class);

    public static Assignments of(Room room) {
        return room.records().all(RECORD).getOrDefault("", new Assignments(Map.of()));
    }

    /** The list of this pupil's group, and then that of the class. */
    public Stream<String> listsFor(Roster.Pupil pupil) {
        return Stream.concat(Stream.ofNullable(pupil.group()), Stream.of(Roster.WHOLE_CLASS))
                .map(lists::get)
                .filter(Objects::nonNull);
    }

    /**
     * Also drops the lists of groups that nobody is in any more, so the roster bounds this record.
     *
     * @param group null for the whole class
     * @param list null for none
     */
    public static Room assign(Room room, @Nullable String group, @Nullable String list) {
        String key = Objects.requireNonNullElse(group, Roster.WHOLE_CLASS);
        Map<String, String> others = Maps.without(Roster.of(room).keepingGroups(of(room).lists), key);
        Assignments next = new Assignments(list == null ? others : Maps.with(others, key, list));
        return room.changing(RECORD, all -> Map.of("", next));
    }

    public static Room following(Room room, GroupChange change) {
        return room.changing(RECORD, all -> Maps.changing(all, each -> new Assignments(change.applyTo(each.lists))));
    }
}
