package dev.recess.room.live;

import dev.recess.base.Futures;
import dev.recess.base.Secrets;
import dev.recess.base.Timers;
import dev.recess.base.UnreadableData;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.Parts;
import dev.recess.room.saving.RoomStore;
import dev.recess.room.saving.SharedStore;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps one node's copy of a room in step with the other nodes', through the store alone. No node is in charge. */
final class StorePeers implements Peers {

    /** The longest that a lost change notice goes unnoticed. */
    private static final long EXCHANGE_MILLIS = 5_000;

    /** How long the members of a node that has died still count as present. */
    static final Duration LEASE = Duration.ofSeconds(12);

    private static final int LONGEST_PAUSE_MILLIS = 200;

    private final LiveRoom live;
    private final SharedStore store;
    private final Timers timers;
    private final Secrets secrets;
    private final String id;
    private final List<String> coldPrefixes;

    /** The room's hot parts as the store last had them. Used only from the queue. */
    private final Map<String, Part> parts = new HashMap<>();

    /** A check that is still waiting in the queue, and so will do for everyone who asks before it starts. */
    private final AtomicReference<@Nullable CompletableFuture<Boolean>> nextCheck = new AtomicReference<>();

    private final AtomicBoolean exchanging = new AtomicBoolean();
    private volatile Runnable unwatch = () -> {};
    private volatile Map<String, Boolean> reported = Map.of();
    private volatile long exchangedAt = Timers.LONG_AGO;
    private volatile long othersSeenAt = Timers.LONG_AGO;
    private volatile boolean othersHaveSomeone;
    private volatile boolean disconnected;

    StorePeers(LiveRoom live, List<Part> parts, SharedStore store, Timers timers, Secrets secrets) {
        this.secrets = secrets;
        this.live = live;
        this.store = store;
        this.timers = timers;
        this.id = live.room().id();
        this.coldPrefixes = live.settings().types().coldPrefixes();
        remember(parts, List.of());
    }

    @Override
    public CompletableFuture<Boolean> join() {
        return live.submit(this::exchange).handle((remote, failure) -> {
            unwatch = store.watch(id, () -> Futures.forget(refresh()));
            return failure == null && remote.running();
        });
    }

    @Override
    public CompletableFuture<Boolean> catchUp() {
        return tracked(() -> store.changes(id, parts.values(), timers.now(), coldPrefixes))
                .thenCompose(difference -> {
                    if (difference.written().isEmpty() && difference.deleted().isEmpty()) {
                        return CompletableFuture.completedFuture(false);
                    }
                    remember(difference.written(), difference.deleted());
                    return live.replace(List.copyOf(parts.values())).thenApply(done -> true);
                });
    }

    /** A node with a queue of changes wins every race against one that has to reload first, so a loser lets it finish. */
    @Override
    public CompletableFuture<Boolean> backOff(int conflicts) {
        if (conflicts == 1) {
            return catchUp();
        }
        CompletableFuture<Boolean> paused = new CompletableFuture<>();
        timers.after(secrets.below(Math.min(2 << conflicts, LONGEST_PAUSE_MILLIS)), () -> paused.complete(true));
        return paused.thenCompose(over -> catchUp());
    }

    @Override
    public CompletableFuture<Boolean> refresh() {
        CompletableFuture<Boolean> check = new CompletableFuture<>();
        CompletableFuture<Boolean> waiting = nextCheck.compareAndExchange(null, check);
        if (waiting != null) {
            return waiting;
        }
        CompletableFuture<Boolean> done = live.submit(() -> {
            nextCheck.set(null);
            return catchUp();
        });
        Futures.when(done, (changed, failure) -> {
            // A full queue refuses without running the check.
            nextCheck.compareAndSet(check, null);
            if (failure == null) {
                check.complete(changed);
            } else {
                check.completeExceptionally(failure);
            }
        });
        return check;
    }

    @Override
    public CompletableFuture<Boolean> exchangePresence() {
        return live.submit(() -> exchange().thenCompose(remote -> catchUp()));
    }

    @Override
    public void tick() {
        long now = timers.monotonic();
        boolean due = disconnected
                || now - exchangedAt >= EXCHANGE_MILLIS
                || !reported.equals(live.presence().here(now));
        if (due && exchanging.compareAndSet(false, true)) {
            CompletableFuture<Boolean> done = exchangePresence();
            Futures.when(done, (changed, failure) -> exchanging.set(false));
            Futures.forget(done);
        }
    }

    @Override
    public CompletableFuture<Boolean> save(RoomStore same, Change change) {
        Map<String, Integer> expected = change.expected().keySet().stream()
                .map(parts::get)
                .filter(Objects::nonNull)
                .collect(Collectors.toMap(Part::name, Part::stamp));
        int stamp = secrets.below(Integer.MAX_VALUE);
        return store.save(change, new SharedStore.Stamps(expected, stamp)).thenApply(saved -> {
            if (saved) {
                remember(
                        change.written().stream()
                                .map(part -> part.withStamp(stamp))
                                .toList(),
                        change.deleted());
            }
            return saved;
        });
    }

    @Override
    public boolean canHandOver() {
        return othersHaveSomeone
                && reported.isEmpty()
                && live.presence().here(timers.monotonic()).isEmpty();
    }

    @Override
    public void leave() {
        unwatch.run();
    }

    /** One exchange is not enough: when the store's own clock is set forward, every lease ends at once. */
    @Override
    public boolean alone() {
        return !disconnected && exchangedAt - othersSeenAt > LEASE.toMillis();
    }

    @Override
    public CompletableFuture<SharedStore.RemotePresence> exchange() {
        long now = timers.monotonic();
        // The others may have reset the room's clock while they did not know of this node.
        boolean joining = now - exchangedAt > LEASE.toMillis();
        long time = live.now();
        CompletableFuture<Long> agreed = tracked(() -> store.exchangeTime(id, time, joining, LEASE));
        Map<String, Boolean> here = live.presence().here(now);
        return tracked(() -> store.exchangePresence(id, here, LEASE)).thenCombine(agreed, (remote, shared) -> {
            if (shared != time) {
                live.shiftClock(shared - time);
            }
            if (disconnected) {
                // The other nodes may have lost the store too, so an expired lease says nothing about their members.
                live.expectEveryone();
                disconnected = false;
            }
            live.presence().exchanged(here.keySet(), remote.members());
            reported = here;
            othersSeenAt = remote.running() ? now : othersSeenAt;
            exchangedAt = now;
            othersHaveSomeone = !remote.members().isEmpty();
            return remote;
        });
    }

    /** Notes a failed request, after which the timers get their time back and everyone has time to reconnect. */
    private <T> CompletableFuture<T> tracked(Supplier<CompletableFuture<T>> request) {
        return Futures.attempt(request).whenComplete((answer, failure) -> {
            if (failure != null) {
                disconnected = true;

                live.onStoreFailure();
                if (failure.getCause() instanceof UnreadableData unreadable) {
                    // Its sockets would stay open and silent. Once closed, they can reconnect to an upgraded node.
                    live.stopServing(unreadable.refusal());
                }
            }
        });
    }

    private void remember(List<Part> written, List<String> deleted) {
        written.stream()
                .filter(part -> !coldPrefixes.contains(Parts.prefixOf(part.name())))
                .forEach(part -> parts.put(part.name(), part));
        deleted.forEach(parts::remove);
    }
}
