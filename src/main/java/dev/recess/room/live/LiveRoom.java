package dev.recess.room.live;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.base.SerialQueue;
import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.RoomRecords;
import dev.recess.room.budget.MemoryBudget;
import dev.recess.room.command.RoomSettings;
import dev.recess.room.command.SavedTimes;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.Parts;
import dev.recess.room.slow.ColdRecords;
import dev.recess.room.view.View;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A room in memory, with its queue, connections and timers. A change is published and answered only once it is saved. */
final class LiveRoom {

    private static final int QUEUE = 1_024;
    private static final long RETRY_MILLIS = 250;

    private final RoomSettings settings;
    private final RoomRuntime runtime;
    private final RoomClock clock;
    private final SerialQueue queue;
    private final Presence presence = new Presence();
    private final Subscribers subscribers;
    private final TableScheduler scheduler;
    private final Peers peers;
    private final RoomWriter writer;
    private final ColdRecords cold;
    private final MemoryBudget.Share memory;
    private final RoomSweeper sweeper;

    private volatile Room room;
    private volatile long usedAt;

    /** Why this copy of the room is no longer served, or null while it is. */
    private volatile @Nullable Refusal stoppedBecause;

    LiveRoom(List<Part> parts, RoomSettings settings, RoomRuntime runtime) {
        this.room = Parts.assemble(parts);
        this.settings = settings;
        this.runtime = runtime;
        this.clock = new RoomClock(runtime.timers(), SavedTimes.latest(room));
        this.queue = new SerialQueue(runtime.workers(), QUEUE);
        this.subscribers = new Subscribers(this, runtime.timers());
        this.scheduler = new TableScheduler(this, settings, runtime);
        this.peers = Peers.of(this, parts, runtime, settings.secrets());
        this.usedAt = monotonic();
        this.writer = new RoomWriter(this, settings, runtime);
        this.sweeper = new RoomSweeper(this, writer, clock);
        this.cold = new ColdRecords(room.id(), runtime.store(), runtime.slow());
        this.memory = runtime.memory().new Share();
        memory.weigh(room);
    }

    /** Picks up where the saved room left off. */
    CompletableFuture<LiveRoom> open() {
        expectEveryone();
        return cold.withPinned(room, settings.typeOf(room).pinnedRecords(room))
                .thenCompose(whole -> {
                    room = whole;
                    memory.weigh(whole);
                    return peers.join();
                })
                .thenCompose(running -> {
                    writer.setInterrupted(!running);
                    eventually(() -> scheduler.follow(null, room, running));
                    // A room can still be read while the store refuses to write.
                    return change((same, work) -> same).handle((done, failure) -> this);
                });
    }

    /** Called once this has been dropped from memory. Whoever still holds it is told to try again. */
    void close() {
        memory.release();
        cold.invalidateAll();
        peers.leave();
        eventually(() ->
                stopServing(Objects.requireNonNullElseGet(stoppedBecause, () -> new Refusal(ErrorCode.UNAVAILABLE))));
    }

    Room room() {
        return room;
    }

    RoomSettings settings() {
        return settings;
    }

    Presence presence() {
        return presence;
    }

    Peers peers() {
        return peers;
    }

    Subscribers subscribers() {
        return subscribers;
    }

    RoomSweeper sweeper() {
        return sweeper;
    }

    ColdRecords cold() {
        return cold;
    }

    MemoryBudget.Share memory() {
        return memory;
    }

    long now() {
        return clock.now();
    }

    /** Called from the queue. A socket is told the time only when it connects, so after a large shift it must again. */
    void shiftClock(long millis) {
        clock.shift(millis);
        if (Math.abs(millis) > RoomClock.TOLERANCE_MILLIS && !stopped()) {
            scheduler.stop();
            scheduler.follow(null, room, false);
            subscribers.closeAll(new Refusal(ErrorCode.UNAVAILABLE));
        }
    }

    long monotonic() {
        return runtime.timers().monotonic();
    }

    /** The room once the change is saved and published. */
    CompletableFuture<Room> change(RoomChange change) {
        return writer.write(change, saved -> {
            subscribers.publish(null);
            return saved;
        });
    }

    /** A member's change. Gives the view that answers it, which is also published to the connection that it came on. */
    <V extends View> CompletableFuture<V> act(RoomChange change, @Nullable Subscriber from, Function<Room, V> answer) {
        return writer.write(change, saved -> {
            V view = answer.apply(saved);
            subscribers.publish(from == null ? null : new Subscribers.Reply(from, view));
            return view;
        });
    }

    /** Runs a job between two changes. */
    <T> CompletableFuture<T> submit(Supplier<CompletableFuture<T>> job) {
        return queue.submit(job);
    }

    /** Runs a step of the room's own housekeeping in its queue, and tries again while that is full. */
    void eventually(Runnable step) {
        Futures.when(runInQueue(step), (done, failure) -> {
            if (failure instanceof Refusal) {
                runtime.timers().after(RETRY_MILLIS, () -> eventually(step));
            } else if (failure != null) {
                Futures.refusalFor(failure);
            }
        });
    }

    CompletableFuture<Void> delete(Consumer<Room> check) {
        return queue.submit(() -> {
            check.accept(room);
            return runtime.store().delete(room.id()).thenRun(this::markDeleted);
        });
    }

    /** Called from the queue once the store no longer has this room. */
    void markDeleted() {
        stopServing(new Refusal(ErrorCode.NO_SUCH_ROOM));
    }

    /** Closes the connections to this copy of the room, and refuses any further change, with the reason. */
    void stopServing(Refusal reason) {
        stoppedBecause = reason;
        scheduler.stop();
        subscribers.closeAll(reason);
    }

    /** Called from the queue with all that the store has of this room, which another node has changed. */
    CompletableFuture<Void> replace(List<Part> parts) {
        if (parts.isEmpty()) {
            markDeleted();
            return CompletableFuture.allOf();
        }
        Room next = Parts.assemble(parts);
        // Every write to a cold record also writes the header.
        if (Maps.same(next.header(), room.header())) {
            adopt(next.with(room.records()), true);
            subscribers.publish(null);
            return CompletableFuture.allOf();
        }
        cold.invalidateAll();
        return cold.withPinned(next, settings.typeOf(next).pinnedRecords(next)).thenAccept(whole -> {
            adopt(whole, true);
            subscribers.publish(null);
        });
    }

    /** Called from the queue once this node has saved a change. */
    void adoptSaved(Room next) {
        RoomRecords records = next.records();
        if (!records.coldWrites().isEmpty()) {
            cold.invalidate(records.coldWrites().keySet());
        }
        adopt(
                Maps.same(next.header(), room.header())
                        ? next
                        : next.with(records.afterSaving(settings.typeOf(next).pinnedRecords(next))),
                false);
    }

    /** The store has failed, so it is unknown what it now holds. */
    void onStoreFailure() {
        writer.setInterrupted(true);
        cold.invalidateAll();
    }

    /** Counts everyone who is recorded as present as still so, until they have had time to reconnect. */
    void expectEveryone() {
        presence.expect(room.members().all().values().stream(), monotonic());
    }

    void touch() {
        usedAt = monotonic();
    }

    boolean stopped() {
        return stoppedBecause != null;
    }

    /** Whether nobody is connected to this node or has sent it a request lately. Everything is saved, so it can go. */
    boolean unattended() {
        return !presence.anySocket() && presence.here(monotonic()).isEmpty();
    }

    long usedAt() {
        return usedAt;
    }

    private void adopt(Room next, boolean fromOtherNode) {
        Room before = room;
        room = next;
        if (fromOtherNode && Rewinds.between(before, next)) {
            // Subscriptions go by versions, and the restored deadlines may have passed.
            subscribers.resubscribeAll();
            writer.setInterrupted(true);
        }
        if (!Maps.same(before.header(), next.header())) {
            memory.weigh(next);
        }
        if (!Maps.same(before.members(), next.members())) {
            presence.keepOnly(next.members().all().keySet());
            presence.followUnseated(before.members(), next.members());
            presence.expect(
                    next.members().all().values().stream().filter(member -> {
                        Member was = before.members().find(member.id());
                        return was == null || (fromOtherNode && was.away());
                    }),
                    monotonic());
        }
        scheduler.follow(before, next, fromOtherNode);
    }

    void requireServed() {
        Refusal reason = stoppedBecause;
        if (reason != null) {
            throw reason;
        }
    }

    CompletableFuture<Boolean> runInQueue(Runnable step) {
        return queue.submit(() -> {
            step.run();
            return CompletableFuture.completedFuture(true);
        });
    }
}
