package dev.recess.room.live;

import dev.recess.base.Futures;
import dev.recess.base.Secrets;
import dev.recess.base.Timers;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.SharedStore;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps one node's copy of a room in step with the other nodes', through the store alone. No node is in charge. */
final class StorePeers implements Peers {

    /** The longest that a lost hint goes unnoticed. */
    private static final long ROLL_CALL_MILLIS = 5_000;

    /** How long the members of a node that has died still count as present. */
    private static final Duration LEASE = Duration.ofSeconds(12);

    private static final int LONGEST_PAUSE_MILLIS = 200;

    private final LiveRoom live;
    private final SharedStore store;
    private final Timers timers;
    private final Secrets secrets;
    private final String id;

    /** The room as the store last had it. Used only from the line. */
    private final Map<String, Part> parts = new HashMap<>();

    /** A check that is still waiting in the line, and so will do for everyone who asks before it starts. */
    private final AtomicReference<@Nullable CompletableFuture<Boolean>> nextCheck = new AtomicReference<>();

    private final AtomicBoolean calling = new AtomicBoolean();
    private volatile Runnable unwatch = () -> {};
    private volatile Map<String, Boolean> told = Map.of();
    private volatile long calledAt;
    private volatile boolean othersHaveSomeone;
    private volatile boolean cutOff;

    StorePeers(LiveRoom live, List<Part> parts, SharedStore store, Timers timers, Secrets secrets) {
        this.secrets = secrets;
        this.live = live;
        this.store = store;
        this.timers = timers;
        this.id = live.room().id();
        remember(parts, List.of());
    }

    @Override
    public CompletableFuture<Boolean> join() {
        return live.submit(this::exchange).handle((roll, failure) -> {
            unwatch = store.watch(id, () -> Futures.forget(current()));
            return failure == null && roll.running();
        });
    }

    @Override
    public CompletableFuture<Boolean> catchUp() {
        return asking(() -> store.changes(id, parts.values(), timers.now())).thenApply(difference -> {
            if (!parts.isEmpty()
                    && difference.written().isEmpty()
                    && difference.deleted().isEmpty()) {
                return false;
            }
            remember(difference.written(), difference.deleted());
            live.replace(List.copyOf(parts.values()));
            return true;
        });
    }

    /** A node with a queue of changes wins every race against one that has to reload first, so a loser lets it finish. */
    @Override
    public CompletableFuture<Boolean> giveWay(int losses) {
        if (losses == 1) {
            return catchUp();
        }
        CompletableFuture<Boolean> paused = new CompletableFuture<>();
        timers.after(secrets.below(Math.min(2 << losses, LONGEST_PAUSE_MILLIS)), () -> paused.complete(true));
        return paused.thenCompose(over -> catchUp());
    }

    @Override
    public CompletableFuture<Boolean> current() {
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
            // A full line refuses without running the check.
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
    public CompletableFuture<Boolean> callRoll() {
        return live.submit(() -> exchange().thenCompose(roll -> catchUp()));
    }

    @Override
    public void keepInTouch() {
        long now = timers.now();
        boolean due = cutOff
                || now - calledAt >= ROLL_CALL_MILLIS
                || !told.equals(live.presence().here(now));
        if (due && calling.compareAndSet(false, true)) {
            CompletableFuture<Boolean> done = callRoll();
            Futures.when(done, (changed, failure) -> calling.set(false));
            Futures.forget(done);
        }
    }

    @Override
    public void saved(Change change) {
        if (!parts.isEmpty()) {
            remember(change.written(), change.deleted());
        }
    }

    @Override
    public boolean carryOn() {
        return othersHaveSomeone
                && told.isEmpty()
                && live.presence().here(timers.now()).isEmpty();
    }

    @Override
    public void leave() {
        unwatch.run();
    }

    private CompletableFuture<SharedStore.RemotePresence> exchange() {
        long now = timers.now();
        Map<String, Boolean> here = live.presence().here(now);
        return asking(() -> store.exchangePresence(id, here, LEASE)).thenApply(roll -> {
            if (cutOff) {
                // The other nodes may have been cut off too, and their leases have run out through no fault of their
                // members.
                live.expectEveryone();
                cutOff = false;
            }
            live.presence().called(here.keySet(), roll.members());
            told = here;
            calledAt = now;
            othersHaveSomeone = !roll.members().isEmpty();
            return roll;
        });
    }

    /** A store that comes back may be a replica that missed the last changes, so no revision is trusted after a failure. */
    private <T> CompletableFuture<T> asking(Supplier<CompletableFuture<T>> question) {
        return Futures.attempt(question).whenComplete((answer, failure) -> {
            if (failure != null) {
                cutOff = true;
                parts.clear();
                live.interrupt();
            }
        });
    }

    private void remember(List<Part> written, List<String> deleted) {
        written.forEach(part -> parts.put(part.name(), part));
        deleted.forEach(parts::remove);
    }
}
