package dev.recess.room.slow;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.base.SerialQueue;
import dev.recess.base.UnreadableData;
import dev.recess.game.GameContext;
import dev.recess.game.WordList;
import dev.recess.room.ColdKind;
import dev.recess.room.Room;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.Parts;
import dev.recess.room.saving.RoomStore;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One open room's cold records, read through the shared cache. A room has one slow job running or waiting for a thread
 * at a time, so rooms take turns, and one with much to do delays the others by one job at most.
 */
public final class ColdRecords {

    private static final int MOST_WAITING = 512;

    /** @param form a {@link Form} or a {@link Summarizer} */
    private record Key(ColdRecords owner, String name, Object form) {}

    private enum Form {
        RECORD,
        IDS,
        /** Remembered, so that a damaged record is not read again for every listing and deal. */
        DAMAGED
    }

    /**
     * The records of one kind, oldest first.
     *
     * @param readable their summaries, by id
     * @param damaged the ids of the rest
     */
    public record Listing<S>(Map<String, S> readable, List<String> damaged) {}

    private final String room;
    private final RoomStore store;
    private final SlowWorkers workers;
    private final SerialQueue queue;

    /** What this room may have in the cache. Guarded by this. */
    private final Set<Key> cached = new HashSet<>();

    private volatile long version;

    public ColdRecords(String room, RoomStore store, SlowWorkers workers) {
        this.room = room;
        this.store = store;
        this.workers = workers;
        this.queue = new SerialQueue(workers.threads(), MOST_WAITING);
    }

    public <T> CompletableFuture<Optional<T>> read(ColdKind<T> kind, String id) {
        Object known = workers.cache().getIfPresent(new Key(this, kind.nameOf(id), Form.RECORD));
        return known != null
                ? CompletableFuture.completedFuture(Optional.of(kind.type().cast(known)))
                : queued(() -> load(kind, id));
    }

    /** A summary of every readable record of a kind, by id and oldest first. */
    public <T, S> CompletableFuture<Map<String, S>> summaries(Summarizer<T, S> summarizer) {
        return listing(summarizer).thenApply(Listing::readable);
    }

    /** Only one whole record is held at a time. */
    public <T, S> CompletableFuture<Listing<S>> listing(Summarizer<T, S> summarizer) {
        List<String> damaged = new ArrayList<>();
        return ids(summarizer.kind())
                .thenCompose(ids -> collect(
                        ids,
                        id -> summary(summarizer, id).exceptionallyCompose(failure -> {
                            if (!UnreadableData.isDamage(failure)) {
                                return CompletableFuture.failedFuture(failure);
                            }
                            damaged.add(id);
                            return CompletableFuture.completedFuture(Optional.empty());
                        })))
                .thenApply(readable -> new Listing<>(readable, List.copyOf(damaged)));
    }

    /**
     * Hands over these records in order. Only one is held at a time, and none is cached.
     *
     * @return whether all were readable. Damaged ones are passed over.
     */
    public <T> CompletableFuture<Boolean> scan(ColdKind<T> kind, List<String> ids, Consumer<T> each) {
        return Futures.inTurn(
                        ids,
                        id -> unlessDamaged(
                                queued(() -> fetch(kind, id).thenApply(found -> {
                                    found.ifPresent(each);
                                    return true;
                                })),
                                false))
                .thenApply(readable -> !readable.contains(false));
    }

    /** The same for every record of a kind with its id, newest first. */
    public <T> CompletableFuture<Boolean> scan(ColdKind<T> kind, BiConsumer<String, T> each) {
        return ids(kind)
                .thenCompose(ids -> Futures.inTurn(
                        ids.stream().sorted(Parts.OLDEST_FIRST.reversed()).toList(),
                        id -> scan(kind, List.of(id), value -> each.accept(id, value))))
                .thenApply(readable -> !readable.contains(false));
    }

    /** For a record that can be done without: a damaged one counts as absent. */
    public <T> CompletableFuture<Optional<T>> readUnlessDamaged(ColdKind<T> kind, String id) {
        return unlessDamaged(read(kind, id), Optional.empty());
    }

    /** Not {@code unavailable}, which clients send again until it works. */
    public static Refusal damagedList() {
        return new Refusal(ErrorCode.UNREADABLE_LIST, "refusal.damaged-list").with("reason", "damaged");
    }

    /** A room that was just loaded, with these records pinned. Its views do without one that cannot be read. */
    public CompletableFuture<Room> withPinned(Room loaded, List<String> names) {
        Map<String, Object> pinned = new HashMap<>();
        return Futures.inTurn(
                        names,
                        name -> store.read(room, name)
                                .thenAccept(part -> part.ifPresent(found -> pinned.put(name, found.value()))))
                .handle((done, failure) -> loaded.with(loaded.records().withPinned(Map.copyOf(pinned))));
    }

    /** Called once a change has written or deleted these parts. */
    public synchronized void invalidate(Set<String> names) {
        version++;
        List<Key> stale = cached.stream()
                .filter(key -> key.form() == Form.IDS || names.contains(key.name()))
                .toList();
        stale.forEach(cached::remove);
        workers.cache().invalidateAll(stale);
    }

    /** Called when the store may have changed in ways that this node has not seen, and when the room is closed. */
    public synchronized void invalidateAll() {
        version++;
        workers.cache().invalidateAll(cached);
        cached.clear();
    }

    /** Rises whenever something that was read may have become stale. */
    public long version() {
        return version;
    }

    <T> CompletableFuture<Map<String, T>> readAll(ColdKind<T> kind, List<String> ids) {
        return collect(ids, id -> read(kind, id));
    }

    /** Runs a game's function on a slow thread, with the word lists that it turns out to ask for. */
    <T> CompletableFuture<T> compute(Room of, Function<GameContext, T> function) {
        Map<String, Supplier<Optional<WordList>>> lists = new HashMap<>();
        GameContext context = of.gameContext(id -> {
            Supplier<Optional<WordList>> list = lists.get(id);
            if (list == null) {
                throw new NotReady(() -> listOrRefusal(id).thenAccept(found -> lists.put(id, found)));
            }
            return list.get().orElse(null);
        });
        return queued(() -> untilReady(() -> function.apply(context)));
    }

    /** An unreadable list refuses the deal, as a deleted one does, and not the change that led to it, such as a join. */
    private CompletableFuture<Supplier<Optional<WordList>>> listOrRefusal(String id) {
        return load(ColdKind.WORD_LISTS, id).handle((found, failure) -> {
            if (failure == null) {
                return () -> found;
            }
            Refusal refusal = UnreadableData.isDamage(failure) ? damagedList() : Futures.refusalFor(failure);
            if (!(Futures.cause(failure) instanceof UnreadableData)) {
                throw refusal;
            }
            return () -> {
                throw refusal;
            };
        });
    }

    private <T> CompletableFuture<T> untilReady(Supplier<T> attempt) {
        return CompletableFuture.supplyAsync(attempt, workers.threads())
                .exceptionallyCompose(failure -> Futures.cause(failure) instanceof NotReady notReady
                        ? notReady.prepare().thenCompose(done -> untilReady(attempt))
                        : CompletableFuture.failedFuture(failure));
    }

    private static <V> CompletableFuture<V> unlessDamaged(CompletableFuture<V> read, V otherwise) {
        return read.exceptionallyCompose(failure -> UnreadableData.isDamage(failure)
                ? CompletableFuture.completedFuture(otherwise)
                : CompletableFuture.failedFuture(failure));
    }

    /** Those of every record of a kind, oldest first. */
    public CompletableFuture<List<String>> ids(ColdKind<?> kind) {
        Key key = new Key(this, kind.prefix(), Form.IDS);
        return through(
                        key,
                        () -> store.names(room, kind.prefix())
                                .thenApply(names -> Optional.of(names.stream()
                                        .sorted(Parts.OLDEST_FIRST)
                                        .map(name ->
                                                name.substring(kind.prefix().length()))
                                        .toList())))
                .thenApply(Optional::orElseThrow);
    }

    /** The record itself is not cached, or one listing would push out everything else. */
    private <T, S> CompletableFuture<Optional<S>> summary(Summarizer<T, S> summarizer, String id) {
        Key key = new Key(this, summarizer.kind().nameOf(id), summarizer);
        return through(
                key,
                () -> queued(() -> fetch(summarizer.kind(), id).thenApply(found -> found.map(summarizer.summarize()))));
    }

    private <T> CompletableFuture<Optional<T>> load(ColdKind<T> kind, String id) {
        return through(new Key(this, kind.nameOf(id), Form.RECORD), () -> fetch(kind, id));
    }

    private <T> CompletableFuture<Optional<T>> fetch(ColdKind<T> kind, String id) {
        Key damage = new Key(this, kind.nameOf(id), Form.DAMAGED);
        if (workers.cache().getIfPresent(damage) instanceof String message) {
            return CompletableFuture.failedFuture(new UnreadableData(message, true));
        }
        long readAt = version;
        return store.read(room, kind.nameOf(id))
                .whenComplete((part, failure) -> {
                    if (failure != null && UnreadableData.isDamage(failure)) {
                        keep(damage, String.valueOf(Futures.cause(failure).getMessage()), readAt);
                    }
                })
                .thenApply(part -> part.map(Part::value).map(kind.type()::cast));
    }

    /** An absent record is not cached, since a client can ask for any id. */
    @SuppressWarnings("unchecked") // A key's name and form decide the type of its value.
    private <V> CompletableFuture<Optional<V>> through(Key key, Supplier<CompletableFuture<Optional<V>>> source) {
        V known = (V) workers.cache().getIfPresent(key);
        if (known != null) {
            return CompletableFuture.completedFuture(Optional.of(known));
        }
        long readAt = version;
        return source.get().thenApply(found -> {
            found.ifPresent(value -> keep(key, value, readAt));
            return found;
        });
    }

    private synchronized void keep(Key key, Object value, long readAt) {
        if (readAt == version) {
            cached.add(key);
            workers.cache().put(key, value);
        }
    }

    private <T> CompletableFuture<T> queued(Supplier<CompletableFuture<T>> job) {
        return queue.submit(() -> workers.submit(job));
    }

    private static <V> CompletableFuture<Map<String, V>> collect(
            List<String> ids, Function<String, CompletableFuture<Optional<V>>> read) {
        Map<String, V> found = new LinkedHashMap<>();
        return Futures.inTurn(
                        ids, id -> read.apply(id).thenAccept(value -> value.ifPresent(each -> found.put(id, each))))
                .thenApply(done -> Collections.unmodifiableMap(found));
    }
}
