package dev.recess.room.live;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.base.Timers;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Expiry;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.SharedStore;
import dev.recess.store.MemoryStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** One node's end of a store that is shared within a single thread, with a connection that a test can break. */
public final class SharedMemory implements SharedStore {

    /** The names of the parts that this node has been sent. */
    final List<String> received = new ArrayList<>();

    final Map<String, Runnable> watchers = new HashMap<>();
    int calls;
    int conflicts;
    boolean deaf;
    boolean cutOff;

    private final MemoryStore rooms;
    private final List<SharedMemory> nodes;
    private final Timers timers;
    private final Map<String, Word> words = new HashMap<>();
    private final Map<String, ReportedTime> times = new HashMap<>();
    private CompletableFuture<Boolean> awake = CompletableFuture.completedFuture(true);

    private record Word(Map<String, Boolean> members, long until) {}

    private record ReportedTime(long time, long at) {}

    public SharedMemory(Timers timers) {
        this(new MemoryStore(Playground.WEIGHER), new ArrayList<>(), timers);
    }

    private SharedMemory(MemoryStore rooms, List<SharedMemory> nodes, Timers timers) {
        this.rooms = rooms;
        this.nodes = nodes;
        this.timers = timers;
        nodes.add(this);
    }

    public SharedMemory anotherNode() {
        return new SharedMemory(rooms, nodes, timers);
    }

    /** Nothing that this node asks is carried out until it thaws. */
    void freeze() {
        awake = new CompletableFuture<>();
    }

    void thaw() {
        awake.complete(true);
    }

    /** Copies a room. The action returns it to that state and tells no node, as when a replica takes over. */
    Runnable replicate(String room, String code) {
        List<Part> copy = rooms.load(room, timers.now(), List.of()).join();
        return () -> {
            rooms.delete(room).join();
            rooms.save(new Change(room, code, Long.MAX_VALUE, "", Map.of(), copy, List.of()))
                    .join();
        };
    }

    void kill() {
        freeze();
        watchers.clear();
    }

    @Override
    public CompletableFuture<List<Part>> load(String room, long now, List<String> except) {
        return changes(room, List.of(), now, except).thenApply(Difference::written);
    }

    @Override
    public CompletableFuture<Optional<Part>> read(String room, String name) {
        return call(() -> rooms.read(room, name));
    }

    @Override
    public CompletableFuture<List<Expiry>> expiries() {
        return call(rooms::expiries);
    }

    @Override
    public CompletableFuture<List<String>> names(String room, String prefix) {
        return call(() -> rooms.names(room, prefix));
    }

    @Override
    public CompletableFuture<Difference> changes(String room, Iterable<Part> known, long now, List<String> except) {
        Map<String, Part> held = new HashMap<>();
        known.forEach(part -> held.put(part.name(), part));
        return call(() -> rooms.load(room, now, except)).thenApply(parts -> {
            List<Part> written = new ArrayList<>();
            for (Part part : parts) {
                Part copy = held.remove(part.name());
                if (copy == null || copy.revision() != part.revision() || copy.stamp() != part.stamp()) {
                    written.add(part);
                    received.add(part.name());
                }
            }
            return new Difference(written, List.copyOf(held.keySet()));
        });
    }

    @Override
    public CompletableFuture<Boolean> save(Change change, Stamps stamps) {
        return call(() -> saveStamped(change, stamps)).thenApply(saved -> {
            if (saved) {
                hint(change.room());
            } else {
                conflicts++;
            }
            return saved;
        });
    }

    @Override
    public CompletableFuture<Void> delete(String room) {
        return call(() -> rooms.delete(room)).thenRun(() -> hint(room));
    }

    @Override
    public Runnable watch(String room, Runnable hint) {
        watchers.put(room, hint);
        return () -> watchers.remove(room, hint);
    }

    @Override
    public CompletableFuture<RemotePresence> exchangePresence(String room, Map<String, Boolean> here, Duration lease) {
        return call(() -> {
            words.put(room, new Word(here, timers.monotonic() + lease.toMillis()));
            Map<String, Boolean> members = new HashMap<>();
            boolean running = false;
            for (SharedMemory node : others()) {
                Word word = node.words.get(room);
                if (word != null && word.until() > timers.monotonic()) {
                    running |= node.watchers.containsKey(room);
                    word.members().forEach((member, chatty) -> members.merge(member, chatty, Boolean::logicalOr));
                }
            }
            return CompletableFuture.completedFuture(new RemotePresence(running, members));
        });
    }

    @Override
    public CompletableFuture<Long> exchangeTime(String room, long time, boolean joining, Duration lease) {
        return call(() -> {
            Map<String, ReportedTime> shared = nodes.get(0).times;
            ReportedTime last = shared.get(room);
            long now = timers.monotonic();
            if (joining && last != null && now - last.at() < lease.toMillis()) {
                return CompletableFuture.completedFuture(last.time() + now - last.at());
            }
            shared.put(room, new ReportedTime(time, now));
            return CompletableFuture.completedFuture(time);
        });
    }

    @Override
    public CompletableFuture<Duration> spend(String account, int uses, int most, Duration period) {
        throw new UnsupportedOperationException("Rooms keep no allowances");
    }

    @Override
    public CompletableFuture<Optional<String>> find(String code) {
        return call(() -> rooms.find(code));
    }

    @Override
    public CompletableFuture<List<String>> deleteExpired(long now) {
        return rooms.deleteExpired(now);
    }

    @Override
    public CompletableFuture<Integer> count() {
        return call(rooms::count);
    }

    @Override
    public CompletableFuture<List<String>> idsAfter(String room, int most) {
        return call(() -> rooms.idsAfter(room, most));
    }

    @Override
    public CompletableFuture<Long> expiry(String room) {
        return call(() -> rooms.expiry(room));
    }

    @Override
    public CompletableFuture<List<String>> roomsWithOnlyHeader() {
        return call(rooms::roomsWithOnlyHeader);
    }

    @Override
    public long storedBytes() {
        return rooms.storedBytes();
    }

    @Override
    public CompletableFuture<Long> growth(String room, Part part) {
        return call(() -> rooms.growth(room, part));
    }

    @Override
    public boolean healthy() {
        return !cutOff;
    }

    @Override
    public void close() {}

    private CompletableFuture<Boolean> saveStamped(Change change, Stamps stamps) {
        boolean current = stamps.expected().entrySet().stream()
                .allMatch(expected -> rooms.read(change.room(), expected.getKey())
                        .join()
                        .map(Part::stamp)
                        .orElse(0)
                        .equals(expected.getValue()));
        List<Part> written = change.written().stream()
                .map(part -> part.withStamp(stamps.next()))
                .toList();
        return current
                ? rooms.save(new Change(
                        change.room(),
                        change.code(),
                        change.expiresAt(),
                        change.retention(),
                        change.expected(),
                        written,
                        change.deleted()))
                : CompletableFuture.completedFuture(false);
    }

    private <T> CompletableFuture<T> call(Supplier<CompletableFuture<T>> request) {
        calls++;
        return cutOff
                ? CompletableFuture.failedFuture(new Refusal(ErrorCode.UNAVAILABLE))
                : awake.thenCompose(ready -> request.get());
    }

    private void hint(String room) {
        others().stream()
                .filter(node -> !node.deaf && !node.cutOff)
                .forEach(node -> node.watchers.getOrDefault(room, () -> {}).run());
    }

    private List<SharedMemory> others() {
        return nodes.stream().filter(node -> node != this).toList();
    }
}
