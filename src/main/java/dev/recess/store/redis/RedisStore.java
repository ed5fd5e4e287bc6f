package dev.recess.store.redis;

import dev.recess.base.Futures;
import dev.recess.base.Sha256;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Expiry;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.SharedStore;
import dev.recess.store.PartCodec;
import io.lettuce.core.AbstractRedisClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps rooms in Redis, where any number of nodes can share them. It opens whether or not Redis is there yet. */
public final class RedisStore implements SharedStore {

    private static final long HEALTH_CHECK_MILLIS = 500;
    private static final int REVIEWS_AT_ONCE = 256;
    private static final int LOOKUPS_AT_ONCE = 256;

    private final String node = UUID.randomUUID().toString();
    private final PartCodec codec;
    private final CommandConnection connection;
    private final ChangeNotices notices;
    private final CodeIndex codeIndex;
    private final StoredBytes stored;
    private final ChangeWriter writer;
    private final ScheduledExecutorService scheduler =
            new ScheduledThreadPoolExecutor(1, task -> new Thread(task, "recess-redis"));
    private final Future<?> healthChecks;

    /** @param callbacks completes the futures, so that what follows them never runs on Lettuce's own threads */
    public RedisStore(AbstractRedisClient client, PartCodec codec, Executor callbacks) {
        this.codec = codec;
        connection = new CommandConnection(client, callbacks);
        notices = new ChangeNotices(client, node, callbacks);
        codeIndex = new CodeIndex(connection);
        stored = new StoredBytes(connection);
        writer = new ChangeWriter(connection, stored, codec, node, callbacks);
        checkHealth();
        stored.report().join();
        healthChecks = scheduler.scheduleWithFixedDelay(
                () -> {
                    checkHealth();
                    Futures.forget(stored.report());
                },
                HEALTH_CHECK_MILLIS,
                HEALTH_CHECK_MILLIS,
                TimeUnit.MILLISECONDS);
    }

    @Override
    public CompletableFuture<List<Part>> load(String room, long now, List<String> except) {
        return changes(room, List.of(), now, except).thenApply(Difference::written);
    }

    @Override
    public CompletableFuture<Optional<Part>> read(String room, String name) {
        RoomKeys keys = new RoomKeys(room);
        return connection
                .run(LuaScript.READ, List.of(keys.revisions(), keys.parts()), List.of(name))
                .thenApply(row -> row.isEmpty() ? Optional.empty() : Optional.of(part(room, row)));
    }

    @Override
    public CompletableFuture<List<String>> names(String room, String prefix) {
        return connection
                .call(redis -> redis.hkeys(new RoomKeys(room).revisions()))
                .thenApply(names ->
                        names.stream().filter(name -> name.startsWith(prefix)).toList());
    }

    @Override
    public CompletableFuture<Difference> changes(String room, Iterable<Part> known, long now, List<String> except) {
        RoomKeys keys = new RoomKeys(room);
        List<Object> arguments = new ArrayList<>(List.of(now, String.join(" ", except)));
        known.forEach(part -> arguments.addAll(List.of(part.name(), part.revision(), part.stamp())));
        return connection
                .run(LuaScript.CHANGES, List.of(keys.revisions(), keys.parts()), arguments)
                .thenApply(reply -> new Difference(
                        ((List<?>) reply.get(0))
                                .stream()
                                        .map(row -> stampedPart(room, (List<?>) row))
                                        .toList(),
                        ((List<?>) reply.get(1)).stream().map(LuaScript::text).toList()));
    }

    @Override
    public CompletableFuture<Optional<String>> find(String code) {
        return codeIndex.owner(code);
    }

    @Override
    public CompletableFuture<Boolean> save(Change change, Stamps stamps) {
        // A change with no parts only moves the expiry, which a shorter retention period brings forward.
        return change.written().isEmpty()
                ? codeIndex.reviewBy(change.code(), change.expiresAt()).thenCompose(done -> writer.save(change, stamps))
                : writer.save(change, stamps);
    }

    @Override
    public CompletableFuture<Void> delete(String room) {
        return deleteIfExpired(room, Long.MAX_VALUE)
                .thenCompose(was -> was.isEmpty()
                        ? CompletableFuture.allOf()
                        // If the release fails, the claim stays until its review.
                        : CompletableFuture.allOf(codeIndex
                                .release(LuaScript.text(was.get(0)), room)
                                .exceptionally(failure -> false)));
    }

    @Override
    public CompletableFuture<List<String>> deleteExpired(long now) {
        return codeIndex.dueForReview(now, REVIEWS_AT_ONCE).thenCompose(codes -> {
            List<CompletableFuture<Optional<String>>> reviews =
                    codes.stream().map(code -> review(code, now)).toList();
            return CompletableFuture.allOf(reviews.toArray(CompletableFuture[]::new))
                    .thenCompose(done -> codes.size() < REVIEWS_AT_ONCE
                            ? CompletableFuture.completedFuture(List.<String>of())
                            : deleteExpired(now))
                    .thenApply(rest -> Stream.concat(
                                    reviews.stream().flatMap(review -> review.join().stream()), rest.stream())
                            .toList());
        });
    }

    @Override
    public CompletableFuture<List<Expiry>> expiries() {
        return codeIndex
                .rooms()
                .thenCompose(rooms -> Futures.inBatches(rooms, LOOKUPS_AT_ONCE, this::expiryOf))
                .thenApply(found -> found.stream().flatMap(Optional::stream).toList());
    }

    @Override
    public CompletableFuture<Integer> count() {
        return codeIndex.size();
    }

    @Override
    public CompletableFuture<List<String>> idsAfter(String room, int most) {
        return codeIndex
                .rooms()
                .thenApply(ids -> ids.stream()
                        .filter(id -> id.compareTo(room) > 0)
                        .sorted()
                        .limit(most)
                        .toList());
    }

    @Override
    public CompletableFuture<Long> expiry(String room) {
        return connection.call(redis -> redis.hget(new RoomKeys(room).parts(), "@expires")
                .thenApply(time -> time == null ? 0 : Long.parseLong(LuaScript.text(time))));
    }

    @Override
    public CompletableFuture<List<String>> roomsWithOnlyHeader() {
        return codeIndex
                .rooms()
                .thenCompose(rooms -> Futures.inBatches(rooms, LOOKUPS_AT_ONCE, this::ifOnlyHeader))
                .thenApply(found -> found.stream().flatMap(Optional::stream).toList());
    }

    @Override
    public long storedBytes() {
        return stored.get();
    }

    @Override
    public CompletableFuture<Long> growth(String room, Part part) {
        long bytes = writer.body(part).length;
        return connection
                .call(redis -> redis.hstrlen(new RoomKeys(room).parts(), part.name()))
                .thenApply(was -> bytes - was);
    }

    @Override
    public Runnable watch(String room, Runnable onChange) {
        return notices.watch(new RoomKeys(room).channel(), onChange);
    }

    @Override
    public CompletableFuture<RemotePresence> exchangePresence(String room, Map<String, Boolean> here, Duration lease) {
        RoomKeys keys = new RoomKeys(room);
        String own = here.entrySet().stream().map(Object::toString).collect(Collectors.joining(" "));
        return connection
                .run(LuaScript.PRESENCE, List.of(keys.presence(), keys.channel()), List.of(node, own, lease.toMillis()))
                .thenApply(reply -> {
                    long listeners = (Long) reply.get(0);
                    List<Object> others = reply.subList(1, reply.size());
                    if (listeners <= others.size()) {
                        // Fewer nodes are subscribed than have the room open, and this one may be the one missing.
                        notices.resubscribe(keys.channel());
                    }
                    return new RemotePresence(listeners > 0 && !others.isEmpty(), members(others));
                });
    }

    @Override
    public CompletableFuture<Long> exchangeTime(String room, long time, boolean joining, Duration lease) {
        return connection
                .run(LuaScript.CLOCK, List.of(new RoomKeys(room).clock()), List.of(time, lease.toMillis(), joining))
                .thenApply(reply -> (Long) reply.get(0));
    }

    @Override
    public CompletableFuture<Duration> spend(String account, int uses, int most, Duration period) {
        List<Object> arguments = List.of((double) period.toMillis() * uses / most, period.toMillis());
        return connection
                .run(LuaScript.SPEND, List.of("recess:spent:" + Sha256.hex(account)), arguments)
                .thenApply(reply -> Duration.ofMillis((Long) reply.get(0)));
    }

    @Override
    public boolean healthy() {
        return connection.writable();
    }

    @Override
    public void close() {
        healthChecks.cancel(false);
        scheduler.shutdown();
        try (connection;
                notices) {
            scheduler.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private void checkHealth() {
        connection.checkHealth();
        notices.checkHealth();
    }

    /** Deletes a code's room and gives its id if it has expired. The claim stays only if the room still uses it. */
    private CompletableFuture<Optional<String>> review(String code, long now) {
        return codeIndex.owner(code).thenCompose(owner -> {
            if (owner.isEmpty()) {
                return CompletableFuture.completedFuture(owner);
            }
            String room = owner.get();
            return deleteIfExpired(room, now).thenCompose(was -> {
                long expiry = was.isEmpty() ? 0 : Long.parseLong(LuaScript.text(was.get(1)));
                boolean used = expiry > now && LuaScript.text(was.get(0)).equals(code);
                return (used ? codeIndex.claim(code, room, expiry) : codeIndex.release(code, room))
                        .thenApply(done -> owner.filter(id -> !was.isEmpty() && expiry <= now));
            });
        });
    }

    private CompletableFuture<List<Object>> deleteIfExpired(String room, long now) {
        RoomKeys keys = new RoomKeys(room);
        return connection
                .run(
                        LuaScript.DELETE,
                        List.of(keys.revisions(), keys.parts(), keys.presence(), keys.channel()),
                        List.of(now))
                .thenApply(was -> {
                    stored.add(was.isEmpty() ? 0 : -(Long) was.get(2));
                    return was;
                });
    }

    private CompletableFuture<Optional<Expiry>> expiryOf(String room) {
        return connection
                .call(redis -> redis.hmget(new RoomKeys(room).parts(), "@expires", "@retention"))
                .thenApply(fields -> fields.get(0)
                        .optional()
                        .map(LuaScript::text)
                        .map(expires -> {
                            String label = fields.get(1)
                                    .optional()
                                    .map(LuaScript::text)
                                    .filter(saved -> saved.startsWith(expires + " "))
                                    .map(saved -> saved.substring(expires.length() + 1))
                                    .orElse("");
                            return new Expiry(room, Long.parseLong(expires), label);
                        }));
    }

    /** Every room has a header, so one part is that one. */
    private CompletableFuture<Optional<String>> ifOnlyHeader(String room) {
        return connection
                .call(redis -> redis.hlen(new RoomKeys(room).revisions()))
                .thenApply(parts -> parts == 1 ? Optional.of(room) : Optional.empty());
    }

    private Part stampedPart(String room, List<?> row) {
        return part(room, row).withStamp(Integer.parseInt(LuaScript.text(row.get(3))));
    }

    private Part part(String room, List<?> row) {
        // A value that is missing or empty is read as a record of no bytes, and so reported as damaged.
        byte[] body = row.get(2) instanceof byte[] saved && saved.length > 0 ? saved : new byte[] {1};
        return codec.read(
                room,
                LuaScript.text(row.get(0)),
                Long.parseLong(LuaScript.text(row.get(1))),
                body[0],
                Arrays.copyOfRange(body, 1, body.length));
    }

    /** Each node's report is like {@code m1=true m4=false}. */
    private static Map<String, Boolean> members(List<Object> reports) {
        Map<String, Boolean> members = new HashMap<>();
        reports.stream()
                .flatMap(report -> Arrays.stream(LuaScript.text(report).split(" ")))
                .filter(pair -> !pair.isEmpty())
                .map(pair -> pair.split("="))
                .forEach(pair -> members.merge(pair[0], Boolean.parseBoolean(pair[1]), Boolean::logicalOr));
        return members;
    }
}
