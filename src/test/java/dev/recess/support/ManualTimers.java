package dev.recess.support;

import dev.recess.base.Timers;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.PriorityQueue;

/**
 * A clock that moves only when a test turns it. Timers run on the test's thread. Where other threads work by this clock,
 * it waits for them before it moves and after each timer, so they never see a later time than the test meant.
 */
public final class ManualTimers implements Timers {

    private record Task(long at, long order, Runnable run) {}

    private final PriorityQueue<Task> tasks =
            new PriorityQueue<>(Comparator.comparingLong(Task::at).thenComparingLong(Task::order));
    private long now;
    private long wallOffset = Instant.parse("2030-03-04T09:00:00Z").toEpochMilli();
    private long issued;
    private volatile Runnable awaitIdle = () -> {};

    @Override
    public synchronized long now() {
        return now + wallOffset;
    }

    @Override
    public synchronized long monotonic() {
        return now;
    }

    /** Sets the wall clock forward or back, as an operator or NTP would. No time passes. */
    public void stepWallClock(Duration step) {
        awaitIdle.run();
        synchronized (this) {
            wallOffset += step.toMillis();
        }
    }

    @Override
    public synchronized Runnable after(long millis, Runnable run) {
        Task task = new Task(now + millis, issued++, run);
        tasks.add(task);
        return () -> cancel(task);
    }

    /** @param awaitIdle returns once the threads that use this clock have nothing left to do */
    public void waitWith(Runnable awaitIdle) {
        this.awaitIdle = awaitIdle;
    }

    /** Lets time pass, and runs each timer at its own moment. */
    public void advance(Duration time) {
        awaitIdle.run();
        long end = monotonic() + time.toMillis();
        for (Task task = next(end); task != null; task = next(end)) {
            task.run().run();
            awaitIdle.run();
        }
    }

    public void advanceSeconds(double seconds) {
        advance(Duration.ofMillis(Math.round(seconds * 1_000)));
    }

    /** Lets a long time pass in one step, after which every overdue timer runs once. */
    public void jump(Duration time) {
        awaitIdle.run();
        synchronized (this) {
            now += time.toMillis();
        }
        advance(Duration.ZERO);
    }

    /** Forgets every timer, as the death of the process would. */
    public synchronized void cancelAll() {
        tasks.clear();
    }

    private synchronized void cancel(Task task) {
        tasks.remove(task);
    }

    private synchronized Task next(long end) {
        if (tasks.isEmpty() || tasks.peek().at() > end) {
            now = end;
            return null;
        }
        now = Math.max(now, tasks.peek().at());
        return tasks.poll();
    }
}
