package dev.recess.room.saving;

import dev.recess.base.Maps;
import dev.recess.room.Header;
import dev.recess.room.Room;
import dev.recess.room.RoomRecords;
import dev.recess.room.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes rooms apart for saving, and puts them together again. */
public final class Parts {

    public static final String HEADER = "room";

    public static final String TABLE = "table/";

    /** Ids end in a rising number, so ordering names by length and then by text puts the oldest first. */
    public static final Comparator<String> OLDEST_FIRST =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    private Parts() {}

    /**
     * Only the parts that differ. Every change depends on the header, and one that touches anything but a table
     * rewrites it, so the header's revision guards all the records and moves at two tables never conflict.
     */
    public static Change between(@Nullable Room before, Room after, Retention retention, long now) {
        long revision = after.header().version();
        Change change = new Change(
                after.id(),
                after.code(),
                retention.expiry(after.kind(), now),
                retention.label(after.kind()),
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
        Map<String, Map<String, ?>> was =
                before == null ? Map.of() : before.records().byPrefix();
        Map<String, Map<String, ?>> records = after.records().byPrefix();
        Set<String> prefixes = new LinkedHashSet<>(was.keySet());
        prefixes.addAll(records.keySet());
        for (String prefix : prefixes) {
            differences(
                    change,
                    prefix,
                    was.getOrDefault(prefix, Map.of()),
                    records.getOrDefault(prefix, Map.of()),
                    record -> revision);
        }
        after.records()
                .coldWrites()
                .forEach((name, value) -> value.ifPresentOrElse(
                        record -> change.written().add(new Part(name, revision, record)),
                        () -> change.deleted().add(name)));
        return change;
    }

    public static Room assemble(List<Part> parts) {
        Header header = named(parts, HEADER, Header.class).get("");
        Map<String, Map<String, ?>> records = parts.stream()
                .map(part -> prefixOf(part.name()))
                .distinct()
                .filter(prefix -> !prefix.equals(HEADER) && !prefix.equals(TABLE))
                .collect(Collectors.toUnmodifiableMap(prefix -> prefix, prefix -> named(parts, prefix, Object.class)));
        return new Room(
                Objects.requireNonNull(header, "A room without its own record"),
                named(parts, TABLE, Table.class),
                RoomRecords.of(records));
    }

    /** A part's name without its id, which says what kind of part it is. */
    public static String prefixOf(String name) {
        int slash = name.indexOf('/');
        return slash < 0 ? name : name.substring(0, slash + 1);
    }

    /** Adds what differs to the change, and returns its keys. */
    private static <V> List<String> differences(
            Change change,
            String prefix,
            Map<String, ? extends V> before,
            Map<String, ? extends V> after,
            ToLongFunction<V> revision) {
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

    private static <V> Map<String, V> named(List<Part> parts, String prefix, Class<V> type) {
        Map<String, V> found = new LinkedHashMap<>();
        parts.stream()
                .filter(part -> prefixOf(part.name()).equals(prefix))
                .sorted(Comparator.comparing(Part::name, OLDEST_FIRST))
                .forEach(part -> found.put(part.name().substring(prefix.length()), type.cast(part.value())));
        return Collections.unmodifiableMap(found);
    }
}
