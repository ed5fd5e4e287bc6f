package dev.recess.store;

import dev.recess.room.saving.Change;
import dev.recess.room.saving.Expiry;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.Parts;
import dev.recess.room.saving.RoomStore;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps rooms only for as long as the process lives. Parts are immutable, so they are kept as they are. */
public final class MemoryStore implements RoomStore {

    /** A room's entries in the maps. */
    private static final int PER_ROOM = 512;

    private final ToIntFunction<Object> weigher;
    private final Map<String, Saved> rooms = new HashMap<>();
    private final Map<String, String> codes = new HashMap<>();

    private long storedBytes;

    private static final class Saved {
        final Map<String, Integer> weights = new HashMap<>();
        final Map<String, Part> parts = new HashMap<>();
        String code = "";
        long expiresAt;
        String retention = "";

        long revisionOf(String name) {
            Part part = parts.get(name);
            return part == null ? 0 : part.revision();
        }
    }

    /** @param weigher the heap that a part's value takes, which is what this store counts as its stored bytes */
    public MemoryStore(ToIntFunction<Object> weigher) {
        this.weigher = weigher;
    }

    @Override
    public synchronized CompletableFuture<List<Part>> load(String room, long now, List<String> except) {
        Saved saved = rooms.get(room);
        return CompletableFuture.completedFuture(
                saved == null || saved.expiresAt <= now
                        ? List.of()
                        : saved.parts.values().stream()
                                .filter(part -> !except.contains(Parts.prefixOf(part.name())))
                                .toList());
    }

    @Override
    public synchronized CompletableFuture<Optional<Part>> read(String room, String name) {
        return CompletableFuture.completedFuture(
                Optional.ofNullable(rooms.get(room)).map(saved -> saved.parts.get(name)));
    }

    @Override
    public synchronized CompletableFuture<List<String>> names(String room, String prefix) {
        return CompletableFuture.completedFuture(Stream.ofNullable(rooms.get(room))
                .flatMap(saved -> saved.parts.keySet().stream())
                .filter(name -> name.startsWith(prefix))
                .toList());
    }

    @Override
    public synchronized CompletableFuture<Optional<String>> find(String code) {
        return CompletableFuture.completedFuture(Optional.ofNullable(codes.get(code)));
    }

    @Override
    public CompletableFuture<Boolean> save(Change change) {
        // Moves change a table's size little, so it is weighed only with the header: when it is dealt, and when it
        // ends.
        boolean move = change.written().stream().allMatch(part -> part.name().startsWith(Parts.TABLE));
        // Weighing a word list takes a while, so it is done outside the lock that every move needs.
        return save(
                change,
                move
                        ? Map.of()
                        : change.written().stream()
                                .collect(Collectors.toMap(Part::name, part -> weigher.applyAsInt(part.value()))));
    }

    private synchronized CompletableFuture<Boolean> save(Change change, Map<String, Integer> weights) {
        Saved saved = Objects.requireNonNullElseGet(rooms.get(change.room()), Saved::new);
        boolean current = change.expected().entrySet().stream()
                .allMatch(expected -> saved.revisionOf(expected.getKey()) == expected.getValue());
        if (!current || !codes.getOrDefault(change.code(), change.room()).equals(change.room())) {
            return CompletableFuture.completedFuture(false);
        }
        if (!saved.code.equals(change.code())) {
            codes.remove(saved.code);
            codes.put(change.code(), change.room());
            saved.code = change.code();
            storedBytes += rooms.put(change.room(), saved) == null ? PER_ROOM : 0;
        }
        saved.expiresAt = change.expiresAt();
        saved.retention = change.retention();
        change.written().forEach(part -> saved.parts.put(part.name(), part));
        change.deleted().forEach(saved.parts::remove);
        weights.forEach((name, weight) -> storedBytes += weight - orZero(saved.weights.put(name, weight)));
        change.deleted().forEach(name -> storedBytes -= orZero(saved.weights.remove(name)));
        return CompletableFuture.completedFuture(true);
    }

    @Override
    public synchronized CompletableFuture<Void> delete(String room) {
        remove(room);
        return CompletableFuture.allOf();
    }

    @Override
    public synchronized CompletableFuture<List<String>> deleteExpired(long now) {
        List<String> expired = rooms.entrySet().stream()
                .filter(room -> room.getValue().expiresAt <= now)
                .map(Map.Entry::getKey)
                .toList();
        expired.forEach(this::remove);
        return CompletableFuture.completedFuture(expired);
    }

    @Override
    public synchronized CompletableFuture<List<Expiry>> expiries() {
        return CompletableFuture.completedFuture(rooms.entrySet().stream()
                .map(room -> new Expiry(room.getKey(), room.getValue().expiresAt, room.getValue().retention))
                .toList());
    }

    @Override
    public synchronized CompletableFuture<Integer> count() {
        return CompletableFuture.completedFuture(rooms.size());
    }

    @Override
    public synchronized CompletableFuture<List<String>> idsAfter(String room, int most) {
        return CompletableFuture.completedFuture(rooms.keySet().stream()
                .filter(id -> id.compareTo(room) > 0)
                .sorted()
                .limit(most)
                .toList());
    }

    @Override
    public synchronized CompletableFuture<Long> expiry(String room) {
        Saved saved = rooms.get(room);
        return CompletableFuture.completedFuture(saved == null ? 0 : saved.expiresAt);
    }

    @Override
    public synchronized CompletableFuture<List<String>> roomsWithOnlyHeader() {
        return CompletableFuture.completedFuture(rooms.entrySet().stream()
                .filter(room -> room.getValue().parts.keySet().stream().allMatch(Parts.HEADER::equals))
                .map(Map.Entry::getKey)
                .toList());
    }

    @Override
    public synchronized long storedBytes() {
        return storedBytes;
    }

    @Override
    public CompletableFuture<Long> growth(String room, Part part) {
        long weight = weigher.applyAsInt(part.value());
        synchronized (this) {
            Saved saved = rooms.get(room);
            return CompletableFuture.completedFuture(
                    weight - (saved == null ? 0 : orZero(saved.weights.get(part.name()))));
        }
    }

    @Override
    public boolean healthy() {
        return true;
    }

    @Override
    public void close() {}

    private void remove(String room) {
        Saved saved = rooms.remove(room);
        if (saved != null) {
            codes.remove(saved.code);
            storedBytes -= PER_ROOM
                    + saved.weights.values().stream()
                            .mapToLong(Integer::longValue)
                            .sum();
        }
    }

    private static int orZero(@Nullable Integer weight) {
        return weight == null ? 0 : weight;
    }
}
