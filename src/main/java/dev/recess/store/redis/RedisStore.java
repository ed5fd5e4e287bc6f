package dev.recess.store.redis;

import dev.recess.base.Sha256;
import dev.recess.room.saving.Change;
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

    private static final long TEND_MILLIS = 500;
    private static final int REVIEWS_AT_ONCE = 256;

    private final String node = UUID.randomUUID().toString();
    private final PartCodec codec;
    private final Link link;
    private final ChangeNotices hints;
    private final Directory directory;
    private final Writer writer;
    private final ScheduledExecutorService keeper =
            new ScheduledThreadPoolExecutor(1, task -> new Thread(task, "recess-redis"));
    private final Future<?> tending;

    /** @param answers completes the futures, so that what follows them never runs on Lettuce's own threads */
    public RedisStore(AbstractRedisClient client, PartCodec codec, Executor answers) {
        this.codec = codec;
        link = new Link(client, answers);
        hints = new ChangeNotices(client, node, answers);
        directory = new Directory(link);
        writer = new Writer(link, codec, node, answers);
        tend();
        tending = keeper.scheduleWithFixedDelay(this::tend, TEND_MILLIS, TEND_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Override
    public CompletableFuture<List<Part>> load(String room, long now) {
        return changes(room, List.of(), now).thenApply(Difference::written);
    }

    @Override
    public CompletableFuture<Difference> changes(String room, Iterable<Part> known, long now) {
        Keys keys = new Keys(room);
        List<Object> arguments = new ArrayList<>(List.of(now));
        known.forEach(part -> arguments.addAll(List.of(part.name(), part.revision())));
        return link.run(Script.CHANGES, List.of(keys.revisions(), keys.parts()), arguments)
                .thenApply(reply -> new Difference(
                        ((List<?>) reply.get(0))
                                .stream().map(row -> part(room, (List<?>) row)).toList(),
                        ((List<?>) reply.get(1)).stream().map(Script::text).toList()));
    }

    @Override
    public CompletableFuture<Optional<String>> find(String code) {
        return directory.owner(code);
    }

    @Override
    public CompletableFuture<Boolean> save(Change change) {
        return writer.save(change);
    }

    @Override
    public CompletableFuture<Void> delete(String room) {
        return deleteIfExpired(room, Long.MAX_VALUE)
                .thenCompose(was -> was.isEmpty()
                        ? CompletableFuture.allOf()
                        // The room is gone whether or not this works.
                        : CompletableFuture.allOf(
                                directory.release(Script.text(was.get(0)), room).exceptionally(failure -> false)));
    }

    @Override
    public CompletableFuture<List<String>> deleteExpired(long now) {
        return directory.dueForReview(now, REVIEWS_AT_ONCE).thenCompose(codes -> {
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
    public CompletableFuture<Integer> count() {
        return directory.size();
    }

    @Override
    public Runnable watch(String room, Runnable hint) {
        return hints.watch(new Keys(room).channel(), hint);
    }

    @Override
    public CompletableFuture<Roll> callRoll(String room, Map<String, Boolean> here, Duration lease) {
        Keys keys = new Keys(room);
        String word = here.entrySet().stream().map(Object::toString).collect(Collectors.joining(" "));
        return link.run(
                        Script.ROLL_CALL,
                        List.of(keys.presence(), keys.channel()),
                        List.of(node, word, lease.toMillis()))
                .thenApply(reply -> {
                    long listeners = (Long) reply.get(0);
                    List<Object> others = reply.subList(1, reply.size());
                    if (listeners <= others.size()) {
                        // Some node is not listening, and it may be this one.
                        hints.renew(keys.channel());
                    }
                    return new Roll(listeners > 0 && !others.isEmpty(), members(others));
                });
    }

    @Override
    public CompletableFuture<Duration> spend(String account, int uses, int most, Duration period) {
        List<Object> arguments = List.of((double) period.toMillis() * uses / most, period.toMillis());
        return link.run(Script.SPEND, List.of("recess:spent:" + Sha256.hex(account)), arguments)
                .thenApply(reply -> Duration.ofMillis((Long) reply.get(0)));
    }

    @Override
    public boolean healthy() {
        return link.writable();
    }

    @Override
    public void close() {
        tending.cancel(false);
        keeper.shutdown();
        try (link;
                hints) {
            keeper.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private void tend() {
        link.tend();
        hints.tend();
    }

    /** Deletes a code's room and gives its id if it has expired. The claim stays only if the room still uses it. */
    private CompletableFuture<Optional<String>> review(String code, long now) {
        return directory.owner(code).thenCompose(owner -> {
            if (owner.isEmpty()) {
                return CompletableFuture.completedFuture(owner);
            }
            String room = owner.get();
            return deleteIfExpired(room, now).thenCompose(was -> {
                long expiry = was.isEmpty() ? 0 : Long.parseLong(Script.text(was.get(1)));
                boolean used = expiry > now && Script.text(was.get(0)).equals(code);
                return (used ? directory.claim(code, room, expiry) : directory.release(code, room))
                        .thenApply(done -> owner.filter(id -> !was.isEmpty() && expiry <= now));
            });
        });
    }

    private CompletableFuture<List<Object>> deleteIfExpired(String room, long now) {
        Keys keys = new Keys(room);
        return link.run(
                Script.DELETE, List.of(keys.revisions(), keys.parts(), keys.presence(), keys.channel()), List.of(now));
    }

    private Part part(String room, List<?> row) {
        byte[] body = (byte[]) row.get(2);
        return codec.read(
                room,
                Script.text(row.get(0)),
                Long.parseLong(Script.text(row.get(1))),
                body[0],
                Arrays.copyOfRange(body, 1, body.length));
    }

    /** Each node's word is like {@code m1=true m4=false}. */
    private static Map<String, Boolean> members(List<Object> words) {
        Map<String, Boolean> members = new HashMap<>();
        words.stream()
                .flatMap(word -> Arrays.stream(Script.text(word).split(" ")))
                .filter(pair -> !pair.isEmpty())
                .map(pair -> pair.split("="))
                .forEach(pair -> members.merge(pair[0], Boolean.parseBoolean(pair[1]), Boolean::logicalOr));
        return members;
    }
}
