package dev.recess.room.live;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.room.Room;
import dev.recess.room.command.RoomSettings;
import dev.recess.room.command.SavedTimes;
import dev.recess.room.command.Upkeep;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Parts;
import dev.recess.room.seating.Dealer;
import dev.recess.room.slow.NotReady;
import dev.recess.room.slow.SlowWork;
import dev.recess.room.slow.TooMuchAtOnce;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** A room's one write path: a change is made in order, and is saved before it is adopted. */
final class RoomWriter {

    private static final int ATTEMPTS = 24;

    /** After leaving the queue this often for slow work, a change holds it instead, or it might never finish. */
    private static final int REQUEUES = 6;

    private final LiveRoom live;
    private final RoomSettings settings;
    private final RoomRuntime runtime;

    private volatile long savedAt;

    /** No move could be made for a while, so the next change first gives the timers their time back. */
    private volatile boolean interrupted = true;

    /** One change on its way. */
    private record Write(RoomChange change, SlowWork work, int requeues) {}

    RoomWriter(LiveRoom live, RoomSettings settings, RoomRuntime runtime) {
        this.live = live;
        this.settings = settings;
        this.runtime = runtime;
        this.savedAt = live.monotonic();
    }

    /** @param then runs in the queue, with the room as it was saved */
    <T> CompletableFuture<T> write(RoomChange change, Function<Room, T> then) {
        return enqueue(
                new Write(change, new SlowWork(settings.secrets(), live.cold(), runtime.memory()::newBatch), 0), then);
    }

    /**
     * After a step of the wall clock, moves the room's clock and its saved times by that step, so that a restart finds
     * them right. Nodes' wall clocks never step at the same moment, so this waits until one node has the room to itself.
     */
    CompletableFuture<Room> followWallClock(RoomClock clock) {
        Supplier<CompletableFuture<Room>> unchanged = () -> CompletableFuture.completedFuture(live.room());
        return live.submit(() -> live.peers().exchange().thenCompose(exchanged -> {
            live.requireServed();
            long step = clock.stepToWallClock();
            if (step == 0 || interrupted || !live.peers().alone()) {
                return unchanged.get();
            }
            return save(
                    (room, work) -> room, live.room(), SavedTimes.shifted(live.room(), step), 1, unchanged, saved -> {
                        live.shiftClock(step);
                        return live.peers().exchange().thenApply(told -> saved);
                    });
        }));
    }

    long savedAt() {
        return savedAt;
    }

    boolean interrupted() {
        return interrupted;
    }

    void setInterrupted(boolean value) {
        interrupted = value;
    }

    private <T> CompletableFuture<T> enqueue(Write write, Function<Room, T> then) {
        return live.submit(() -> onWorkerIfCrowded(() -> commit(write, 1).thenApply(then)))
                .exceptionallyCompose(failure -> {
                    if (Futures.cause(failure) instanceof NotReady notReady) {
                        return notReady.prepare()
                                .thenCompose(done ->
                                        enqueue(new Write(write.change(), write.work(), write.requeues() + 1), then));
                    }
                    return Futures.cause(failure) instanceof TooMuchAtOnce
                            ? write(write.change(), then)
                            : CompletableFuture.failedFuture(failure);
                });
    }

    /** An idle queue runs a job on its caller's thread, which for a socket is the selector that serves all the others. */
    private <T> CompletableFuture<T> onWorkerIfCrowded(Supplier<CompletableFuture<T>> job) {
        return live.room().members().all().size() > Subscription.CROWDED
                ? CompletableFuture.allOf().thenComposeAsync(ready -> job.get(), runtime.workers())
                : job.get();
    }

    private CompletableFuture<Room> commit(Write write, int attempt) {
        live.requireServed();
        if (attempt > ATTEMPTS) {
            throw new Refusal(ErrorCode.UNAVAILABLE);
        }
        Supplier<CompletableFuture<Room>> retry = () -> commit(write, attempt + 1);
        Room before = live.room();
        Room next;
        try {
            next = apply(before, write.change(), write.work());
        } catch (Refusal refusal) {
            return unlessStale(CompletableFuture.failedFuture(refusal), retry);
        } catch (NotReady notReady) {
            return write.requeues() < REQUEUES
                    ? CompletableFuture.failedFuture(notReady)
                    : notReady.prepare().thenCompose(done -> retry.get());
        } catch (TooMuchAtOnce more) {
            return save(
                    write.change(),
                    before,
                    apply(before, (room, work) -> more.batch().apply(room), write.work()),
                    attempt,
                    retry,
                    saved -> CompletableFuture.failedFuture(more));
        }
        if (Maps.same(next, before)) {
            interrupted = false;
            return unlessStale(CompletableFuture.completedFuture(before), retry);
        }
        return save(write.change(), before, next, attempt, retry, CompletableFuture::completedFuture);
    }

    private Room apply(Room before, RoomChange change, SlowWork work) {
        work.restart();
        long now = live.now();
        Room start = interrupted ? Upkeep.afterInterruption(before, now) : before;
        Room next = Upkeep.after(before, change.apply(start, work), settings.typeOf(before), new Dealer(work, now));
        if (!Maps.same(next.header(), before.header())) {
            live.memory().requireSpace(before, next);
            runtime.storage().requireSpace(before, next);
        }
        return next;
    }

    private CompletableFuture<Room> save(
            RoomChange cause,
            Room before,
            Room next,
            int attempt,
            Supplier<CompletableFuture<Room>> retry,
            Function<Room, CompletableFuture<Room>> then) {
        Change asUse = Parts.between(
                before, next, settings.retention(), runtime.timers().now());
        Change change = asUse.expiringAt(cause.expiry(before, asUse.expiresAt()));
        return runtime.storage()
                .chargeUploads(
                        change,
                        cause.address(),
                        () -> live.peers().save(runtime.store(), change).exceptionally(failure -> {
                            live.onStoreFailure();
                            throw Futures.refusalFor(failure);
                        }))
                .thenCompose(saved -> {
                    if (!saved) {
                        return reload(attempt).thenCompose(done -> retry.get());
                    }
                    interrupted = false;
                    savedAt = live.monotonic();
                    live.adoptSaved(next);
                    return then.apply(live.room());
                });
    }

    /** An answer that writes nothing has had no optimistic lock checked, and may come from a stale copy of the room. */
    private CompletableFuture<Room> unlessStale(
            CompletableFuture<Room> answer, Supplier<CompletableFuture<Room>> retry) {
        return live.peers().catchUp().thenCompose(stale -> stale ? retry.get() : answer);
    }

    /** The store had something else than expected: a newer room, none at all, or another room with the new code. */
    private CompletableFuture<Void> reload(int conflicts) {
        return live.peers()
                .backOff(conflicts)
                .thenCompose(caughtUp -> caughtUp
                        ? CompletableFuture.allOf()
                        : runtime.store()
                                .load(
                                        live.room().id(),
                                        runtime.timers().now(),
                                        settings.types().coldPrefixes())
                                .thenCompose(live::replace));
    }
}
