package dev.recess.store.redis;

import io.lettuce.core.ZAddArgs;
import io.lettuce.core.ZRange;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * The unique index from join codes to rooms, which is also the list of all rooms. A cluster cannot update it and a room
 * atomically, so a code is claimed before a room takes it, and released after the room has given it up. A node that
 * dies in between leaves an orphaned claim, which is released at its review time.
 */
record CodeIndex(CommandConnection connection) {

    private static final String OWNERS = "recess:{codes}:owners";
    private static final String REVIEWS = "recess:{codes}:reviews";
    private static final List<String> KEYS = List.of(OWNERS, REVIEWS);

    CompletableFuture<Optional<String>> owner(String code) {
        return connection.call(redis -> redis.hget(OWNERS, code)
                .thenApply(room -> Optional.ofNullable(room).map(LuaScript::text)));
    }

    /** False if the code is another room's. */
    CompletableFuture<Boolean> claim(String code, String room, long reviewAt) {
        return connection
                .run(LuaScript.CODE, KEYS, List.of(code, room, reviewAt))
                .thenApply(reply -> reply.get(0).equals(1L));
    }

    CompletableFuture<Boolean> release(String code, String room) {
        return connection.run(LuaScript.CODE, KEYS, List.of(code, room)).thenApply(reply -> true);
    }

    /** Brings a code's review forward to this time, unless it is sooner already. */
    CompletableFuture<Long> reviewBy(String code, long time) {
        return connection.call(
                redis -> redis.zadd(REVIEWS, ZAddArgs.Builder.xx().lt(), (double) time, LuaScript.bytes(code)));
    }

    /** Codes whose rooms may have expired. Moves do not update this index, so the true expiry is in the room. */
    CompletableFuture<List<String>> dueForReview(long now, int most) {
        return connection
                .call(redis ->
                        redis.zrange(REVIEWS, ZRange.byScore(0, (double) now).limit(0, most)))
                .thenApply(codes -> codes.stream().map(LuaScript::text).toList());
    }

    /** The id of every room. */
    CompletableFuture<List<String>> rooms() {
        return connection
                .call(redis -> redis.hvals(OWNERS))
                .thenApply(ids -> ids.stream().map(LuaScript::text).distinct().toList());
    }

    CompletableFuture<Integer> size() {
        return connection.call(redis -> redis.hlen(OWNERS)).thenApply(Long::intValue);
    }
}
