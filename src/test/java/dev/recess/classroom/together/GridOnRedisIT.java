package dev.recess.classroom.together;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.classroom.live.ReportService;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.store.PartCodec;
import dev.recess.store.redis.RedisStore;
import dev.recess.support.ManualTimers;
import dev.recess.support.Redis;
import io.lettuce.core.AbstractRedisClient;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Two nodes on one Redis, each of which has cached the totals that the other then makes out of date. */
class GridOnRedisIT {

    @AutoClose
    private final Redis redis = Redis.single();

    @AutoClose("shutdown")
    private final AbstractRedisClient client = redis.client();

    private final ManualTimers time = new ManualTimers();

    @Test
    void aCorrectionOnOneNodeIsInTheOthersGridAndADeletionLeavesNothingInRedis() {
        try (RedisStore first = store();
                RedisStore second = store()) {
            SpellingClass room = new SpellingClass(new Playground(first, Runnable::run, time, 1));
            Person here = room.teacher;
            Person there = new Person(new Playground(second, Runnable::run, time, 2), here.admission());
            room.start("test");
            SpellingClass.spell(room.ann, "frogg");
            SpellingClass.spell(room.ben, "phrog");
            room.nextWord(3);
            for (int lesson = 0; lesson < 2; lesson++) {
                here.command("end-lesson");
                here.command("open-lesson");
                room.arrive("p3");
            }
            assertThat(cells(there)).isEqualTo(cells(here)).containsExactly("Ann missed [frogg]", "Ben missed [phrog]");

            room.mark("p1", 1, true);
            assertThat(cells(there)).isEqualTo(cells(here)).containsExactly("Ann first-try []", "Ben missed [phrog]");

            there.command("merge", "pupil", "p2", "into", "p4");
            assertThat(cells(here)).isEqualTo(cells(there)).containsExactly("Ann first-try []", "Dee missed [phrog]");
            assertThat(saved(here, "HGET", "totals/1")).contains("phrog");

            here.command("forget", "pupil", "p4");
            assertThat(saved(here, "HGETALL")).contains("frogg").doesNotContain("phrog");
            assertThat(cells(there)).isEqualTo(cells(here)).containsExactly("Ann first-try []");
        }
    }

    private RedisStore store() {
        return new RedisStore(client, new PartCodec(Playground.GAMES), ForkJoinPool.commonPool());
    }

    private String saved(Person teacher, String command, String... part) {
        String key = "recess:{room:" + teacher.admission().room() + "}:parts";
        return String.join(
                "\n",
                redis.lines(
                        Stream.concat(Stream.of(command, key), Stream.of(part)).toArray(String[]::new)));
    }

    private static List<String> cells(Person teacher) {
        return Playground.get(new ReportService().pupils(teacher.visit())).stream()
                .flatMap(pupil -> pupil.words().stream()
                        .map(word -> pupil.name() + " " + word.latest().id() + " " + word.misspellings()))
                .toList();
    }
}
