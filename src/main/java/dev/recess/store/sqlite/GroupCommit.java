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

    private final SqlConnection sql;
    private final Executor callbacks;
    private final BlockingQueue<Write<?>> queue = new ArrayBlockingQueue<>(QUEUE);
    private final Thread thread = new Thread(this::run, "recess-sqlite-writer");
    private volatile boolean healthy = true;
    private volatile boolean closed;
    private volatile boolean erase;

    private record Write<T>(Supplier<T> work, CompletableFuture<T> answer) {

        /** Does the work, and returns the action that completes its future after the commit. */
        Runnable perform() {
            T result = work.get();
            return () -> answer.complete(result);
        }
    }

    GroupCommit(SqlConnection sql, Executor callbacks) {
        this.sql = sql;
        this.callbacks = callbacks;
        thread.start();
    }

    <T> CompletableFuture<T> submit(Supplier<T> work) {
        Write<T> write = new Write<>(work, new CompletableFuture<>());
        return !closed && queue.offer(write)
                ? write.answer()
                : CompletableFuture.failedFuture(new Refusal(ErrorCode.UNAVAILABLE));
    }

    /** The write-ahead log holds old copies of deleted rows. This truncates it once the queue is empty. */
    void eraseLog() {
        erase = true;
    }

    boolean healthy() {
        return healthy;
    }

    @Override
    public void close() throws InterruptedException {
        closed = true;
        queue.offer(new Write<>(() -> true, new CompletableFuture<>()));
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
                if (erase && queue.isEmpty()) {
                    erase = false;
                    runIgnoringFailure("PRAGMA wal_checkpoint(TRUNCATE)");
                }
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    /** Waits only while several rooms are writing, so that one room's run of changes is not slowed. */
    private void gather(int committed) throws InterruptedException {
        if (committed > 1 && queue.size() < LARGEST_GROUP) {
            Thread.sleep(GATHER_MILLIS);
        }
    }

    private void commit(List<Write<?>> group) {
        try {
            sql.update("BEGIN IMMEDIATE");
            if (!healthy) {
                // An empty transaction succeeds even on a full disk, so recovery is tested with a real write.
                sql.update("UPDATE probe SET attempts = attempts + 1, filler = randomblob(65536)");
            }
            List<Runnable> results = group.stream().map(Write::perform).toList();
            sql.update("COMMIT");
            if (!healthy) {
                LOG.info("The store can write again");
                healthy = true;
            }
            results.forEach(callbacks::execute);
        } catch (RuntimeException failure) {
            if (healthy) {
                LOG.error("The store cannot write, so changes are refused until it can", failure);
                healthy = false;
            }
            runIgnoringFailure("ROLLBACK");
            // On a full disk, moving the log into the database may free what the next commit needs.
            runIgnoringFailure("PRAGMA wal_checkpoint(PASSIVE)");
            group.forEach(write ->
                    callbacks.execute(() -> write.answer().completeExceptionally(new Refusal(ErrorCode.UNAVAILABLE))));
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
