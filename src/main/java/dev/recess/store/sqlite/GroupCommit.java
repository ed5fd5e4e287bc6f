package dev.recess.store.sqlite;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one thread that writes to SQLite. Writes that arrive during a commit, or just after it, share one transaction. */
final class GroupCommit implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(GroupCommit.class);
    private static final int QUEUE = 16_384;
    private static final int LARGEST_GROUP = 512;

    /** A commit costs several times what a further write in it does. Nobody notices a wait this short. */
    private static final long GATHER_MILLIS = 8;

    private static final long IDLE_MILLIS = 1_000;
    private static final long BETWEEN_TRUNCATIONS_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    /** More than a move writes. Larger writes are counted apart, so that they cannot crowd moves out. */
    private static final int SMALL_WRITE = 64 << 10;

    private final SqlConnection sql;
    private final Executor callbacks;
    private final long mostWaitingBytes;
    private final AtomicLong smallBytes = new AtomicLong();
    private final AtomicLong largeBytes = new AtomicLong();
    private final BlockingQueue<Write<?>> queue = new ArrayBlockingQueue<>(QUEUE);
    private final Thread thread = new Thread(this::run, "recess-sqlite-writer");
    private volatile boolean healthy = true;
    private volatile boolean closed;
    private volatile long storedBytes;

    /** These two belong to the writing thread. */
    private boolean erase;

    private long truncationTriedAt = System.nanoTime() - BETWEEN_TRUNCATIONS_NANOS;

    private record Write<T>(long bytes, Supplier<T> work, CompletableFuture<T> answer) {

        /** Does the work, and returns the action that completes its future after the commit. */
        Runnable perform() {
            T result = work.get();
            return () -> answer.complete(result);
        }
    }

    /** @param mostWaitingBytes small writes are refused while this much of them waits, and so are large ones */
    GroupCommit(SqlConnection sql, Executor callbacks, long mostWaitingBytes) {
        this.sql = sql;
        this.callbacks = callbacks;
        this.mostWaitingBytes = mostWaitingBytes;
        storedBytes = measure();
        thread.start();
    }

    /** @param bytes what the work holds in memory until it is committed */
    <T> CompletableFuture<T> submit(long bytes, Supplier<T> work) {
        Write<T> write = new Write<>(bytes, work, new CompletableFuture<>());
        if (waitingLike(write).getAndAdd(bytes) < mostWaitingBytes && !closed && queue.offer(write)) {
            return write.answer();
        }
        release(write);
        return CompletableFuture.failedFuture(new Refusal(ErrorCode.UNAVAILABLE));
    }

    /** Called from a write. The write-ahead log holds old copies of deleted rows, so it is truncated after the commit. */
    void eraseLog() {
        erase = true;
    }

    /** The database's pages that are in use, as of the last commit. */
    long storedBytes() {
        return storedBytes;
    }

    boolean healthy() {
        return healthy;
    }

    @Override
    public void close() throws InterruptedException {
        closed = true;
        queue.offer(new Write<>(0, () -> true, new CompletableFuture<>()));
        thread.join();
    }

    private void run() {
        try {
            while (!closed || !queue.isEmpty()) {
                Write<?> first = queue.poll(IDLE_MILLIS, TimeUnit.MILLISECONDS);
                if (first != null) {
                    List<Write<?>> group = new ArrayList<>(List.of(first));
                    queue.drainTo(group, LARGEST_GROUP);
                    commit(group);
                    gather(group.size());
                } else if (!healthy) {
                    commit(List.of());
                }
                if (erase && System.nanoTime() - truncationTriedAt >= BETWEEN_TRUNCATIONS_NANOS) {
                    erase = !truncateLog();
                    truncationTriedAt = System.nanoTime();
                }
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    /** False while a reader, such as a backup, still needs the log. Waiting for it here would hold up every move. */
    private boolean truncateLog() {
        try {
            return sql.withoutWaiting(() -> sql.query("PRAGMA wal_checkpoint(TRUNCATE)", row -> row.getInt("busy") == 0)
                    .get(0));
        } catch (RuntimeException failure) {
            LOG.debug("The write-ahead log was not truncated", failure);
            return false;
        }
    }

    private long measure() {
        return (pragma("PRAGMA page_count") - pragma("PRAGMA freelist_count")) * pragma("PRAGMA page_size");
    }

    private long pragma(String statement) {
        return sql.query(statement, row -> row.getLong(1)).get(0);
    }

    private AtomicLong waitingLike(Write<?> write) {
        return write.bytes() <= SMALL_WRITE ? smallBytes : largeBytes;
    }

    private void release(Write<?> write) {
        waitingLike(write).addAndGet(-write.bytes());
    }

    /** Waits only while several rooms are writing, so that one room's run of changes is not slowed. */
    private void gather(int committed) throws InterruptedException {
        if (committed > 1 && queue.size() < LARGEST_GROUP) {
            Thread.sleep(GATHER_MILLIS);
        }
    }

    private void commit(List<Write<?>> group) {
        List<Runnable> answers = transact(group);
        group.forEach(this::release);
        answers.forEach(callbacks::execute);
    }

    /** Gives the actions that complete the writes' futures. */
    private List<Runnable> transact(List<Write<?>> group) {
        try {
            sql.update("BEGIN IMMEDIATE");
            if (!healthy) {
                // An empty transaction succeeds even on a full disk, so recovery is tested with a real write.
                sql.update("UPDATE probe SET attempts = attempts + 1, filler = randomblob(65536)");
            }
            List<Runnable> results = group.stream().map(Write::perform).toList();
            long bytes = measure();
            sql.update("COMMIT");
            storedBytes = bytes;
            if (!healthy) {
                LOG.info("The store can write again");
                healthy = true;
            }
            return results;
        } catch (RuntimeException failure) {
            if (healthy) {
                LOG.error("The store cannot write, so changes are refused until it can", failure);
                healthy = false;
            }
            runIgnoringFailure("ROLLBACK");
            // On a full disk, moving the log into the database may free what the next commit needs.
            runIgnoringFailure("PRAGMA wal_checkpoint(PASSIVE)");
            return group.stream()
                    .<Runnable>map(
                            write -> () -> write.answer().completeExceptionally(new Refusal(ErrorCode.UNAVAILABLE)))
                    .toList();
        }
    }

    private void runIgnoringFailure(String statement) {
        try {
            if (statement.startsWith("PRAGMA")) {
                sql.query(statement, row -> true);
            } else {
                sql.update(statement);
            }
        } catch (RuntimeException failure) {
            LOG.debug("{} failed", statement, failure);
        }
    }
}
