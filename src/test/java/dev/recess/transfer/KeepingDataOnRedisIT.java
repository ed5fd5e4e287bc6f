package dev.recess.transfer;

import static dev.recess.room.live.Playground.get;
import static dev.recess.transfer.ClassFiles.busyClass;
import static dev.recess.transfer.ClassFiles.download;
import static dev.recess.transfer.ClassFiles.load;
import static dev.recess.web.Servers.soon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.classroom.live.ReportService;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.saving.Expiry;
import dev.recess.room.saving.Retention;
import dev.recess.store.PartCodec;
import dev.recess.store.redis.RedisStore;
import dev.recess.support.ManualTimers;
import dev.recess.support.Redis;
import io.lettuce.core.AbstractRedisClient;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The class file and the retention settings, where the store is Redis. */
class KeepingDataOnRedisIT {

    @AutoClose
    private final Redis redis = Redis.single();

    @AutoClose("shutdown")
    private final AbstractRedisClient client = redis.client();

    private final ManualTimers time = new ManualTimers();
    private final ReportService reports = new ReportService();

    @Test
    void aClassThatIsLoadedOnOneNodeIsWholeOnAnotherAndCanBeMovedOn() {
        Playground school = new Playground();
        Person before = busyClass(school);
        try (RedisStore first = store();
                RedisStore second = store()) {
            Person loaded = load(new Playground(first, Runnable::run, time, 8), download(school, before));
            Playground otherNode = new Playground(second, Runnable::run, time, 9);
            Person there = new Person(otherNode, loaded.admission());
            assertThat(get(reports.grid(there.visit()))).isEqualTo(get(reports.grid(before.visit())));

            Person back = load(school, download(otherNode, there));

            assertThat(get(reports.report(back.visit(), 1))).isEqualTo(get(reports.report(before.visit(), 1)));
            assertThat(get(reports.progress(back.visit()))).isEqualTo(get(reports.progress(before.visit())));
        }
    }

    @Test
    void aNewRetentionCountsFromTheLastUseAndRedisKeepsNoKeyOfAClassThatIsPastIt() {
        try (RedisStore store = store()) {
            Playground node = new Playground(store, Runnable::run, time, 1);
            long lastUse = time.now();
            String room = node.create("kind", "class").admission().room();
            time.cancelAll();
            time.jump(Duration.ofDays(200));

            restartWith(node, 270);
            assertThat(get(store.expiries()))
                    .map(Expiry::at)
                    .containsExactly(lastUse + Duration.ofDays(270).toMillis());
            assertThat(lastingKeys(room)).isNotEmpty();

            restartWith(node, 30);
            time.advanceSeconds(61);
            soon().untilAsserted(() -> assertThat(lastingKeys(room)).isEmpty());
        }
    }

    /** Redis itself drops the id of a node's last write, a minute later by its own clock. */
    private List<String> lastingKeys(String room) {
        return redis.lines("KEYS", "*").stream()
                .filter(key -> key.contains(room) && redis.lines("TTL", key).contains("-1"))
                .toList();
    }

    private static void restartWith(Playground node, int days) {
        node.retention = new Retention(Duration.ofHours(24), Duration.ofDays(days));
        node.restart();
        get(node.rooms().applyRetention());
    }

    private RedisStore store() {
        return new RedisStore(client, new PartCodec(Playground.GAMES), ForkJoinPool.commonPool());
    }
}
