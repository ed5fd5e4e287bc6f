package dev.recess.store.redis;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.SharedStore.Stamps;
import dev.recess.store.PartCodec;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Saves changes. A write that gets no reply is retried under the same idempotency key. */
final class ChangeWriter {

    /** Well within the minute for which Redis keeps a write's idempotency key. */
    private static final Duration RETRY_FOR = Duration.ofSeconds(6);

    private static final long RETRY_MILLIS = 200;

    private final CommandConnection connection;
    private final CodeIndex codeIndex;
    private final StoredBytes stored;
    private final PartCodec codec;
    private final String node;
    private final Executor afterPause;
    private final AtomicLong writeIds = new AtomicLong();

    ChangeWriter(CommandConnection connection, StoredBytes stored, PartCodec codec, String node, Executor callbacks) {
        this.stored = stored;
        this.connection = connection;
        this.codeIndex = new CodeIndex(connection);
        this.codec = codec;
        this.node = node;
        this.afterPause = CompletableFuture.delayedExecutor(RETRY_MILLIS, TimeUnit.MILLISECONDS, callbacks);
    }

    CompletableFuture<Boolean> save(Change change, Stamps stamps) {
        return send(change, stamps, false).thenCompose(reply -> {
            String outcome = LuaScript.text(reply.get(0));
            return outcome.equals("unclaimed")
                    ? saveWithNewCode(change, stamps)
                    : CompletableFuture.completedFuture(outcome.equals("saved"));
        });
    }

    private CompletableFuture<Boolean> saveWithNewCode(Change change, Stamps stamps) {
        return codeIndex.claim(change.code(), change.room(), change.expiresAt()).thenCompose(claimed -> {
            if (!claimed) {
                return CompletableFuture.completedFuture(false);
            }
            return send(change, stamps, true).thenCompose(reply -> {
                boolean saved = LuaScript.text(reply.get(0)).equals("saved");
                List<String> unused =
                        saved ? reply.stream().skip(2).map(LuaScript::text).toList() : List.of(change.code());
                // If the release fails, the claim stays until its review. The save is not affected.
                return unused.isEmpty()
                        ? CompletableFuture.completedFuture(true)
                        : releaseUnlessInUse(unused.get(0), change.room()).handle((done, failure) -> saved);
            });
        });
    }

    private CompletableFuture<Boolean> releaseUnlessInUse(String code, String room) {
        return connection
                .call(redis -> redis.hget(new RoomKeys(room).parts(), "@code"))
                .thenCompose(used -> used != null && LuaScript.text(used).equals(code)
                        ? CompletableFuture.completedFuture(false)
                        : codeIndex.release(code, room));
    }

    private CompletableFuture<List<Object>> send(Change change, Stamps stamps, boolean claimed) {
        if (!connection.writable()) {
            return CompletableFuture.failedFuture(new Refusal(ErrorCode.UNAVAILABLE));
        }
        RoomKeys keys = new RoomKeys(change.room());
        return runWithRetries(
                        List.of(keys.revisions(), keys.parts(), keys.lastWrite(node), keys.channel()),
                        arguments(change, stamps, claimed),
                        System.nanoTime() + RETRY_FOR.toNanos())
                .thenApply(reply -> {
                    stored.add(reply.size() > 1 ? (Long) reply.get(1) : 0);
                    return reply;
                });
    }

    /** A write whose reply was lost may have been applied. The script recognises the retry and reports it as saved. */
    private CompletableFuture<List<Object>> runWithRetries(List<String> keys, List<Object> arguments, long deadline) {
        return connection
                .run(LuaScript.SAVE, keys, arguments)
                .exceptionallyComposeAsync(
                        failure -> System.nanoTime() - deadline < 0
                                ? runWithRetries(keys, arguments, deadline)
                                : CompletableFuture.failedFuture(
                                        new Refusal(ErrorCode.UNAVAILABLE, "refusal.unconfirmed")
                                                .with("unconfirmed", true)),
                        afterPause);
    }

    private List<Object> arguments(Change change, Stamps stamps, boolean claimed) {
        List<Object> arguments =
                new ArrayList<>(List.of(node, writeIds.incrementAndGet(), change.code(), claimed, change.expiresAt()));
        arguments.addAll(
                List.of(stamps.next(), change.retention(), stamps.expected().size()));
        stamps.expected().forEach((name, stamp) -> arguments.addAll(List.of(name, stamp)));
        arguments.add(change.expected().size());
        change.expected().forEach((name, revision) -> arguments.addAll(List.of(name, revision)));
        arguments.add(change.written().size());
        change.written().forEach(part -> arguments.addAll(List.of(part.name(), part.revision(), body(part))));
        arguments.add(change.deleted().size());
        arguments.addAll(change.deleted());
        return arguments;
    }

    /** The format's number in one byte, then the record. */
    byte[] body(Part part) {
        PartCodec.Encoded encoded = codec.write(part);
        return ByteBuffer.allocate(encoded.body().length + 1)
                .put((byte) encoded.format())
                .put(encoded.body())
                .array();
    }
}
