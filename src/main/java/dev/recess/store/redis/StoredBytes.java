package dev.recess.store.redis;

import dev.recess.base.Futures;
import io.lettuce.core.SetArgs;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * The total size of all rooms' parts. A cluster cannot update a room and a shared counter atomically, so each node adds
 * up its own changes and reports them in the background. One node recounts every hour, which also takes in what a node
 * that died, or one of an earlier version, did not report.
 */
final class StoredBytes {

    private static final String TOTAL = "recess:{codes}:bytes";
    private static final String RECOUNT_LOCK = "recess:{codes}:recounted";
    private static final Duration RECOUNT_EVERY = Duration.ofHours(1);
    private static final int ROOMS_AT_ONCE = 64;

    private final CommandConnection connection;

    private long total;
    private long unreported;
    private boolean reporting;

    StoredBytes(CommandConnection connection) {
        this.connection = connection;
    }

    synchronized long get() {
        return Math.max(0, total + unreported);
    }

    synchronized void add(long bytes) {
        unreported += bytes;
    }

    /** Sends this node's changes and learns the other nodes'. It never fails: what was not sent goes with the next. */
    CompletableFuture<Boolean> report() {
        long sent;
        synchronized (this) {
            if (reporting || !connection.writable()) {
                return CompletableFuture.completedFuture(false);
            }
            reporting = true;
            sent = unreported;
        }
        return connection
                .run(LuaScript.TOTAL, List.of(TOTAL, RECOUNT_LOCK), List.of(sent, RECOUNT_EVERY.toSeconds()))
                .thenCompose(reply -> {
                    learn((Long) reply.get(0), sent);
                    return reply.get(1).equals(1L) ? recount() : CompletableFuture.allOf();
                })
                .handle((done, failure) -> {
                    synchronized (this) {
                        reporting = false;
                    }
                    return failure == null;
                });
    }

    private CompletableFuture<Void> recount() {
        return new CodeIndex(connection)
                .rooms()
                .thenCompose(rooms -> Futures.inBatches(rooms, ROOMS_AT_ONCE, this::sizeOf))
                .thenApply(sizes -> sizes.stream().mapToLong(Long::longValue).sum())
                .thenCompose(sum -> connection
                        .call(redis -> redis.set(
                                TOTAL, LuaScript.bytes(sum), SetArgs.Builder.ex(RECOUNT_EVERY.multipliedBy(2))))
                        .thenRun(() -> learn(sum, 0)));
    }

    private CompletableFuture<Long> sizeOf(String room) {
        RoomKeys keys = new RoomKeys(room);
        return connection
                .run(LuaScript.SIZE, List.of(keys.revisions(), keys.parts()), List.of())
                .thenApply(reply -> (Long) reply.get(0));
    }

    private synchronized void learn(long shared, long reported) {
        total = shared;
        unreported -= reported;
    }
}
