package dev.recess.room.live;

import static dev.recess.room.live.ClockStepTest.secondsLeft;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two nodes, each with a wall clock of its own, keep one time for a room. The steps are in minutes. */
class NodesClockStepTest {

    private final ManualTimers firstTime = new ManualTimers();
    private final ManualTimers secondTime = new ManualTimers();
    private final SharedMemory firstStore = new SharedMemory(firstTime);
    private final SharedMemory secondStore = firstStore.anotherNode();
    private final Playground first = new Playground(firstStore, Runnable::run, firstTime, 1);
    private final Playground second = new Playground(secondStore, Runnable::run, secondTime, 2);

    @ParameterizedTest
    @ValueSource(ints = {-60, 60})
    void aNodeWithAnotherTimeTakesTheRoomsOwn(int minutes) {
        Person mia = first.friends("Mia", "Leo").get(0);
        mia.command("start", "game", "rps", "options", Json.of("opponent", "person", "countdown", 20));
        pass(3);
        secondTime.stepWallClock(Duration.ofMinutes(minutes));

        Person onSecond = TwoNodes.on(second, mia).connect();

        assertThat(secondsLeft(onSecond)).isEqualTo(17);
        pass(16);
        assertThat(onSecond.table().at("/state/history")).isEmpty();
        pass(2);
        assertThat(onSecond.table().at("/state/history")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {-60, 60})
    void nodesThatStepOneAfterTheOtherShiftALessonOnce(int minutes) {
        Person teacher = first.teacher();
        Person onSecond = TwoNodes.on(second, teacher).connect();
        teacher.command("end-at", "minutes", 20);
        pass(10);

        firstTime.stepWallClock(Duration.ofMinutes(minutes));
        pass(50);
        assertThat(lessonLeft(teacher)).isEqualTo(lessonLeft(onSecond)).isEqualTo(Duration.ofMinutes(19));
        secondTime.stepWallClock(Duration.ofMinutes(minutes));
        pass(60);
        assertThat(lessonLeft(teacher)).isEqualTo(lessonLeft(onSecond)).isEqualTo(Duration.ofMinutes(18));
        assertThat(teacher.tab().dismissal).isNull();

        firstStore.kill();
        pass(60);

        assertThat(onSecond.visit().now()).isEqualTo(secondTime.now());
        assertThat(lessonLeft(onSecond)).isEqualTo(Duration.ofMinutes(17));
    }

    @ParameterizedTest
    @ValueSource(ints = {-60, 60})
    void aNodeThatWasCutOffDuringTheShiftCatchesUpWithIt(int minutes) {
        Person teacher = first.teacher();
        Person onSecond = TwoNodes.on(second, teacher).connect();
        teacher.command("end-at", "minutes", 20);
        secondStore.cutOff = true;
        firstTime.stepWallClock(Duration.ofMinutes(minutes));
        pass(35);
        assertThat(teacher.connect().visit().now()).isEqualTo(firstTime.now());
        pass(25);

        secondStore.cutOff = false;
        pass(60);

        assertThat(onSecond.tab().dismissal.code()).isEqualTo(ErrorCode.UNAVAILABLE);
        assertThat(onSecond.visit().now()).isEqualTo(firstTime.now());
        assertThat(lessonLeft(onSecond)).isEqualTo(Duration.ofMinutes(18));
    }

    private void pass(int seconds) {
        for (int tick = 0; tick < seconds * 10; tick++) {
            firstTime.advanceSeconds(0.1);
            secondTime.advanceSeconds(0.1);
        }
    }

    private static Duration lessonLeft(Person teacher) {
        return Duration.between(
                Instant.ofEpochMilli(teacher.visit().now()),
                Instant.parse(teacher.room().at("/lesson/endsAt").asString()));
    }
}
