package dev.recess.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.recess.room.saving.Change;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.RoomStore;
import dev.recess.room.saving.SharedStore;
import dev.recess.store.StoreContract;
import dev.recess.store.redis.RedisStore;
import dev.recess.support.Redis;
import io.lettuce.core.AbstractRedisClient;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The contract of every store, and what a shared one adds, on real Redis. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class RedisContract extends StoreContract {

    private static final Duration MINUTE = Duration.ofMinutes(1);

    Redis redis;
    private AbstractRedisClient client;
    private SharedStore one;
    private SharedStore other;

    abstract Redis startRedis();

    @BeforeAll
    void start() {
        redis = startRedis();
        client = redis.client();
    }

    @Override
    protected RoomStore open() {
        redis.onEach("FLUSHALL");
        one = new RedisStore(client, CODEC, ForkJoinPool.commonPool());
        other = new RedisStore(client, CODEC, ForkJoinPool.commonPool());
        return one;
    }

    @AfterEach
    void closeOther() {
        other.close();
    }

    @Test
    void storedBytesAreSharedAndRecountedWhereNoNodeHasReportedThem() {
        save("r1", CODE, Map.of(), part(A, 1, "x".repeat(100_000)));
        long bytes = one.storedBytes();
        await().until(() -> other.storedBytes() == bytes);
        assertThat(bytes).isGreaterThan(100_000);
        one.close();
        other.close();

        // As the first release left it.
        redis.onEach("DEL", "recess:{codes}:bytes", "recess:{codes}:recounted");
        other = new RedisStore(client, CODEC, ForkJoinPool.commonPool());
        store = null;

        assertThat(other.storedBytes()).isEqualTo(bytes);
    }

    @AfterAll
    void stop() {
        if (redis != null) {
            client.shutdown();
            redis.close();
        }
    }

    @Test
    void onlyThePartsThatDifferComeBack() {
        create("r1", CODE);
        save("r1", CODE, Map.of(), part("list/c", 1, "owl"));
        var copy = load("r1");
        assertThat(other.changes("r1", copy, NOW).join()).isEqualTo(new SharedStore.Difference(List.of(), List.of()));

        store.save(new Change("r1", CODE, LATER, "", Map.of(A, 1L), List.of(part(A, 2, "cow")), List.of(B)))
                .join();

        assertThat(other.changes("r1", copy, NOW).join())
                .isEqualTo(new SharedStore.Difference(List.of(part(A, 2, "cow")), List.of(B)));
    }

    @Test
    void aPartWithTheSameRevisionAndAnotherStampIsAnotherPart() {
        create("r1", CODE);
        Change next = change("r1", CODE, Map.of(A, 1L), part(A, 2, "cow"));
        assertThat(one.save(next, new SharedStore.Stamps(Map.of(A, 0), 7)).join())
                .isTrue();
        Part saved = part(A, 2, "cow").withStamp(7);
        Part lost = part(A, 2, "hen").withStamp(8);

        assertThat(other.changes("r1", List.of(saved), NOW).join().written()).containsExactly(part(B, 1, "dog"));
        assertThat(other.changes("r1", List.of(lost), NOW).join().written()).contains(saved);
        Change after = change("r1", CODE, Map.of(A, 2L), part(A, 3, "owl"));
        assertThat(other.save(after, new SharedStore.Stamps(Map.of(A, 8), 9)).join())
                .isFalse();
        assertThat(other.save(after, new SharedStore.Stamps(Map.of(A, 7), 9)).join())
                .isTrue();
    }

    @Test
    void watchersHearOfChangesAndDeletionAlsoAfterTheirSubscriptionWasDropped() throws InterruptedException {
        // Enough rooms to reach every server of a cluster.
        for (int number = 0; number < 6; number++) {
            String room = "r" + number;
            String code = "3000000" + number;
            Semaphore hints = new Semaphore(0);
            Runnable unwatch = other.watch(room, hints::release);
            hints.acquire();
            create(room, code);
            hints.acquire();

            redis.onEach("CLIENT", "KILL", "TYPE", "pubsub");
            hints.acquire();
            await().until(() -> !redis.lines("PUBSUB", "SHARDCHANNELS").isEmpty());
            hints.drainPermits();
            store.delete(room).join();
            hints.acquire();

            unwatch.run();
            await().until(() -> redis.lines("PUBSUB", "SHARDCHANNELS").isEmpty());
        }
    }

    @Test
    void aRollCallGivesTheOtherNodesMembersUntilTheirLeaseEnds() {
        assertThat(one.exchangePresence("r1", Map.of("m1", true, "m2", false), MINUTE)
                        .join()
                        .members())
                .isEmpty();
        assertThat(other.exchangePresence("r1", Map.of("m3", true), MINUTE)
                        .join()
                        .members())
                .isEqualTo(Map.of("m1", true, "m2", false));
        assertThat(other.exchangePresence("r2", Map.of(), MINUTE).join().members())
                .isEmpty();

        one.exchangePresence("r1", Map.of("m1", true), Duration.ofMillis(50)).join();

        await().until(() ->
                other.exchangePresence("r1", Map.of(), MINUTE).join().members().isEmpty());
    }

    @Test
    void aRoomStopsRunningWithItsNodeEvenWhileTheLeaseLasts() {
        one.exchangePresence("r1", Map.of(), MINUTE).join();
        one.watch("r1", () -> {});
        await().until(() ->
                other.exchangePresence("r1", Map.of(), MINUTE).join().running());

        one.close();

        await().until(() ->
                !other.exchangePresence("r1", Map.of(), MINUTE).join().running());
    }

    @Test
    void nodesDrawOnOneAllowanceAndCannotOverdrawIt() {
        Duration day = Duration.ofDays(1);
        Stream<Duration> waits = IntStream.range(0, 50)
                .mapToObj(number -> (number % 2 == 0 ? one : other).spend("school", 1, 7, day))
                .toList()
                .stream()
                .map(CompletableFuture::join);

        assertThat(waits).filteredOn(Duration::isZero).hasSize(7);
        assertThat(one.spend("school", 1, 7, day).join()).isBetween(day.dividedBy(8), day.dividedBy(7));
        assertThat(one.spend("home", 1, 7, day).join()).isZero();
        one.spend("school", -1, 7, day).join();
        assertThat(other.spend("school", 1, 7, day).join()).isZero();
    }

    @Test
    void aJoiningNodeTakesTheRoomsTimeUntilItsLeaseEnds() {
        assertThat(one.exchangeTime("r1", LATER, true, MINUTE).join()).isEqualTo(LATER);
        assertThat(other.exchangeTime("r1", 5, true, MINUTE).join()).isBetween(LATER, LATER + MINUTE.toMillis());
        assertThat(one.exchangeTime("r1", 7, false, Duration.ofMillis(50)).join())
                .isEqualTo(7);

        await().until(() -> other.exchangeTime("r1", LATER, true, MINUTE).join() == LATER);
    }

    /** What was written for a longer period or lease looks the same as what was written before Redis's clock went back. */
    @Test
    void nothingIsOwedOrLeasedForLongerThanItsPeriod() {
        one.spend("school", 1, 1, Duration.ofHours(2)).join();
        one.exchangePresence("r1", Map.of("m1", true), Duration.ofHours(1)).join();

        assertThat(other.spend("school", 1, 1, Duration.ofHours(1)).join()).isZero();
        assertThat(other.spend("school", 1, 1, Duration.ofHours(1)).join()).isPositive();
        await().pollInterval(Duration.ofMillis(20))
                .until(() -> other.exchangePresence("r1", Map.of(), Duration.ofSeconds(1))
                        .join()
                        .members()
                        .isEmpty());
    }

    @Test
    void deletionAndExpiryLeaveOnlyKeysThatRunOutByThemselves() {
        create("r1", CODE);
        create("r2", OTHER_CODE);
        one.exchangePresence("r1", Map.of("m1", true), MINUTE).join();

        store.delete("r1").join();
        store.deleteExpired(LATER).join();

        assertThat(redis.lines("KEYS", "*"))
                .allMatch(key ->
                        key.contains(":receipt:") || key.matches("recess:(probe|.codes.:bytes|.codes.:recounted)"));
    }

    @Test
    void theClaimOfANodeThatDiedHalfWayIsGivenUpAtItsReview() {
        create("r1", CODE);
        redis.onEach("DEL", "recess:{room:r1}:parts", "recess:{room:r1}:revisions");

        assertThat(store.deleteExpired(LATER).join()).isEmpty();

        assertThat(store.count().join()).isZero();
        create("r2", CODE);
    }
}
