package dev.recess.room.saving;

import dev.recess.base.Maps;
import dev.recess.classroom.Report;
import dev.recess.classroom.Roster;
import dev.recess.game.WordList;
import dev.recess.room.Header;
import dev.recess.room.Progress;
import dev.recess.room.Room;
import dev.recess.room.RoomRecords;
import dev.recess.room.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Takes rooms apart for saving, and puts them together again. */
public final class Parts {

    public static final String HEADER = "room";

    private static final String ROSTER = "roster";
    private static final String TABLE = "table/";
    private static final String LIST = "list/";
    private static final String PROGRESS = "progress/";
    private static final String REPORT = "report/";

    private static final Map<String, Class<?>> TYPES = Map.of(
            HEADER, Header.class,
            ROSTER, Roster.class,
            TABLE, Table.class,
            LIST, WordList.class,
            PROGRESS, Progress.class,
            REPORT, Report.class);

    private Parts() {}

    public static Class<?> typeOf(String name) {
        int slash = name.indexOf('/');
        Class<?> type = TYPES.get(slash < 0 ? name : name.substring(0, slash + 1));
        if (type == null) {
            throw new IllegalArgumentException("No such kind of part");
        }
        return type;
    }

    /**
     * Only the parts that differ. Every change depends on the header, and one that touches anything but a table
     * rewrites it, so the header's revision guards the whole shelf and moves at two tables never conflict.
     */
    public static Change between(@Nullable Room before, Room after, long now) {
        long revision = after.header().version();
        Change change = new Change(
                after.id(),
                after.code(),
                after.kind().expiry(now),
                new HashMap<>(),
                new ArrayList<>(),
                new ArrayList<>());
        change.expected().put(HEADER, before == null ? 0 : before.header().version());
        if (before == null || !Maps.same(before.header(), after.header())) {
            change.written().add(new Part(HEADER, revision, after.header()));
        }
        Map<String, Table> tables = before == null ? Map.of() : before.tables();
        for (String id : differences(change, TABLE, tables, after.tables(), Table::version)) {
            Table was = tables.get(id);
            change.expected().put(TABLE + id, was == null ? 0 : was.version());
        }
        RoomRecords was = before == null ? RoomRecords.EMPTY : before.records();
        RoomRecords records = after.records();
        differences(change, LIST, was.lists(), records.lists(), list -> revision);
        differences(change, PROGRESS, was.progress(), records.progress(), progress -> revision);
        differences(change, REPORT, was.reports(), records.reports(), report -> revision);
        if (!Maps.same(was.roster(), records.roster())) {
            change.written().add(new Part(ROSTER, revision, records.roster()));
        }
        return change;
    }

    public static Room assemble(List<Part> parts) {
        Header header = named(parts, HEADER, Header.class).get("");
        RoomRecords records = new RoomRecords(
                named(parts, LIST, WordList.class),
                named(parts, ROSTER, Roster.class).getOrDefault("", Roster.EMPTY),
                named(parts, PROGRESS, Progress.class),
                named(parts, REPORT, Report.class));
        return new Room(
                Objects.requireNonNull(header, "A room without its own record"),
                named(parts, TABLE, Table.class),
                records);
    }

    /** Adds what differs to the change, and returns its keys. */
    private static <V> List<String> differences(
            Change change, String prefix, Map<String, V> before, Map<String, V> after, ToLongFunction<V> revision) {
        List<String> keys = new ArrayList<>();
        if (Maps.same(before, after)) {
            return keys;
        }
        after.forEach((key, value) -> {
            if (!Maps.same(before.get(key), value)) {
                change.written().add(new Part(prefix + key, revision.applyAsLong(value), value));
                keys.add(key);
            }
        });
        for (String key : before.keySet()) {
            if (!after.containsKey(key)) {
                change.deleted().add(prefix + key);
                keys.add(key);
            }
        }
        return keys;
    }

    /** Ids end in a rising number, so ordering them by length and then by text puts the oldest first. */
    private static <V> Map<String, V> named(List<Part> parts, String prefix, Class<V> type) {
        Map<String, V> found = new LinkedHashMap<>();
        parts.stream()
                .filter(part -> part.name().startsWith(prefix))
                .sorted(Comparator.comparingInt((Part part) -> part.name().length())
                        .thenComparing(Part::name))
                .forEach(part -> found.put(part.name().substring(prefix.length()), type.cast(part.value())));
        return Collections.unmodifiableMap(found);
    }
}
