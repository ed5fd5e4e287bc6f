package dev.recess.store;

import dev.recess.room.saving.Change;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.Parts;
import dev.recess.room.saving.RoomStore;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Keeps rooms only for as long as the process lives. Parts are immutable, so they are kept as they are. */
public final class MemoryStore implements RoomStore {

    private final Map<String, Saved> rooms = new HashMap<>();
    private final Map<String, String> codes = new HashMap<>();

    private static final class Saved {
        final Map<String, Part> parts = new HashMap<>();
        String code = "";
        long expiresAt;

        long revisionOf(String name) {
            Part part = parts.get(name);
            return part == null ? 0 : part.revision();
        }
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
    public synchronized CompletableFuture<Boolean> save(Change change) {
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
            rooms.put(change.room(), saved);
        }
        saved.expiresAt = change.expiresAt();
        change.written().forEach(part -> saved.parts.put(part.name(), part));
        change.deleted().forEach(saved.parts::remove);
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
    public synchronized CompletableFuture<Integer> count() {
        return CompletableFuture.completedFuture(rooms.size());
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
        }
    }
}
