package dev.recess.load;

import dev.recess.support.Api;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** All the players, and the threads that keep them moving, coming and going at fixed rates. */
final class LoadGenerator implements AutoCloseable {

    /** Longer than the server keeps an idle room in memory. Deleting a room then stands in for its expiry. */
    private static final Duration ABANDONED = Duration.ofMinutes(7);

    private final List<Api> nodes;
    private final boolean classes;
    private final Measurements measurements = new Measurements();
    private final BlockingQueue<LoadTable> ready = new LinkedBlockingQueue<>();
    private final List<LoadRoom> rooms = new CopyOnWriteArrayList<>();
    private final ScheduledThreadPoolExecutor threads = new ScheduledThreadPoolExecutor(4);

    LoadGenerator(List<Api> nodes, int roomCount, boolean classes) {
        this.nodes = nodes;
        this.classes = classes;
        IntStream.range(0, roomCount).parallel().forEach(room -> open());
    }

    int players() {
        return rooms.stream().mapToInt(room -> room.clients().size()).sum();
    }

    Measurements.Window takeWindow() {
        return measurements.take();
    }

    /** Offers moves at a fixed rate. One that finds every table busy waits, and its latency counts from when it was due. */
    void play(int perSecond, Duration time) {
        atRate(perSecond, time, due -> {
            LoadTable table = ready.take();
            while (table.retired()) {
                table = ready.take();
            }
            table.move(due);
        });
    }

    void flood(int perSecond, Duration time) {
        List<LoadTable> tables =
                rooms.stream().flatMap(room -> room.tables().stream()).toList();
        atRate(
                perSecond,
                time,
                due -> tables.get(ThreadLocalRandom.current().nextInt(tables.size()))
                        .sendCommand());
    }

    /** Replaces the oldest rooms by new ones. Half are deleted by their hosts, and half are just left. */
    void churn(int perSecond, Duration time) {
        atRate(perSecond, time, due -> {
            LoadRoom leaving = rooms.remove(0);
            leaving.disconnect();
            threads.schedule(
                    leaving::delete,
                    ThreadLocalRandom.current().nextBoolean() ? 0 : ABANDONED.toSeconds(),
                    TimeUnit.SECONDS);
            open();
        });
    }

    /** Everyone goes, and their rooms with them. */
    void leave() {
        close();
        rooms.forEach(LoadRoom::disconnect);
        rooms.forEach(LoadRoom::delete);
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private void open() {
        rooms.add(LoadRoom.open(nodes, classes, measurements, ready::add));
    }

    private interface Step {
        void run(long dueNanos) throws InterruptedException;
    }

    private void atRate(int perSecond, Duration time, Step step) {
        long start = System.nanoTime();
        long end = start + time.toNanos();
        threads.execute(() -> {
            try {
                for (long count = 0; perSecond > 0 && System.nanoTime() < end; count++) {
                    long due = start + count * 1_000_000_000L / perSecond;
                    LockSupport.parkNanos(due - System.nanoTime());
                    step.run(due);
                }
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
            } catch (RuntimeException | AssertionError failure) {
                measurements.trouble("generator stopped: " + failure);
            }
        });
    }
}
