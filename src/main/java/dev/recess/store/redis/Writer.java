package dev.recess.store.redis;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Part;
import dev.recess.store.PartCodec;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Saves changes, and finds out what became of one whose answer never came. */
final class Writer {

    /** Well within the minute for which Redis keeps a receipt. */
    private static final Duration PATIENCE = Duration.ofSeconds(6);

    private static final long RETRY_MILLIS = 200;

    private final Link link;
    private final Directory directory;
    private final PartCodec codec;
    private final String node;
    private final Executor later;
    private final AtomicLong ids = new AtomicLong();

    Writer(Link link, PartCodec codec, String node, Executor answers) {
        this.link = link;
        this.directory = new Directory(link);
        this.codec = codec;
        this.node = node;
        this.later = CompletableFuture.delayedExecutor(RETRY_MILLIS, TimeUnit.MILLISECONDS, answers);
    }

    CompletableFuture<Boolean> save(Change change) {
        return send(change, false).thenCompose(reply -> {
            String outcome = Script.text(reply.get(0));
            return outcome.equals("unclaimed")
                    ? saveWithNewCode(change)
                    : CompletableFuture.completedFuture(outcome.equals("saved"));
        });
    }

    private CompletableFuture<Boolean> saveWithNewCode(Change change) {
        return directory.claim(change.code(), change.room(), change.expiresAt()).thenCompose(claimed -> {
            if (!claimed) {
                return CompletableFuture.completedFuture(false);
            }
            return send(change, true).thenCompose(reply -> {
                boolean saved = Script.text(reply.get(0)).equals("saved");
                List<String> spare =
                        saved ? reply.stream().skip(1).map(Script::text).toList() : List.of(change.code());
                // The outcome stands whether or not this works.
                return spare.isEmpty()
                        ? CompletableFuture.completedFuture(true)
                        : releaseUnlessInUse(spare.get(0), change.room()).handle((done, failure) -> saved);
            });
        });
    }

    private CompletableFuture<Boolean> releaseUnlessInUse(String code, String room) {
        return link.call(redis -> redis.hget(new Keys(room).parts(), "@code"))
                .thenCompose(used -> used != null && Script.text(used).equals(code)
                        ? CompletableFuture.completedFuture(false)
                        : directory.release(code, room));
    }

    private CompletableFuture<List<Object>> send(Change change, boolean claimed) {
        if (!link.writable()) {
            return CompletableFuture.failedFuture(new Refusal(ErrorCode.UNAVAILABLE));
        }
        Keys keys = new Keys(change.room());
        return untilAnswered(
                List.of(keys.revisions(), keys.parts(), keys.receipt(node), keys.channel()),
                arguments(change, claimed),
                System.nanoTime() + PATIENCE.toNanos());
    }

    /** A write that failed on the way may have been kept. Sending it again is safe, and its receipt tells which. */
    private CompletableFuture<List<Object>> untilAnswered(List<String> keys, List<Object> arguments, long deadline) {
        return link.run(Script.SAVE, keys, arguments)
                .exceptionallyComposeAsync(
                        failure -> System.nanoTime() - deadline < 0
                                ? untilAnswered(keys, arguments, deadline)
                                : CompletableFuture.failedFuture(
                                        new Refusal(ErrorCode.UNAVAILABLE, "refusal.unconfirmed")
                                                .with("unconfirmed", true)),
                        later);
    }

    private List<Object> arguments(Change change, boolean claimed) {
        List<Object> arguments =
                new ArrayList<>(List.of(node, ids.incrementAndGet(), change.code(), claimed, change.expiresAt()));
        arguments.add(change.expected().size());
        change.expected().forEach((name, revision) -> arguments.addAll(List.of(name, revision)));
        arguments.add(change.written().size());
        change.written().forEach(part -> arguments.addAll(List.of(part.name(), part.revision(), body(part))));
        arguments.add(change.deleted().size());
        arguments.addAll(change.deleted());
        return arguments;
    }

    /** The format's number in one byte, then the record. */
    private byte[] body(Part part) {
        byte[] json = codec.write(part);
        return ByteBuffer.allocate(json.length + 1)
                .put((byte) PartCodec.FORMAT)
                .put(json)
                .array();
    }
}
