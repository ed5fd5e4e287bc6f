package dev.recess.room.live;

import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.room.saving.Part;
import dev.recess.store.MemoryStore;
import dev.recess.store.PartCodec;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Every interval keeps its length when the wall clock is set back or forward, by so many minutes. */
class ClockStepTest {

    private final MemoryStore store = new MemoryStore(Playground.WEIGHER);
    private final Playground playground = new Playground(store, Runnable::run);
    private final ManualTimers time = playground.time;

    @ParameterizedTest
    @ValueSource(ints = {-60, 60})
    void aBotMovesAfterItsUsualPause(int minutes) {
        Person mia = playground.friends("Mia").get(0);
        mia.command("start", "game", "uno", "bots", 4);
        int turn = mia.playAnyMove().get("turn").asInt();

        step(minutes);

        time.advanceSeconds(0.9);
        assertThat(mia.table().get("turn").asInt()).isEqualTo(turn);
        time.advanceSeconds(1.2);
        assertThat(mia.table().get("turn").asInt()).isEqualTo(turn + 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {-60, 60})
    void aCountdownKeepsItsTimeAndSocketsAreMadeToAskForTheNewOne(int minutes) {
        Person mia = duel();
        time.advanceSeconds(5);

        step(minutes);
        assertThat(secondsLeft(mia)).isEqualTo(15);
        time.advanceSeconds(1);

        assertThat(mia.tab().dismissal.code()).isEqualTo(ErrorCode.UNAVAILABLE);
        assertThat(mia.connect().visit().now()).isEqualTo(time.now());
        assertThat(secondsLeft(mia)).isEqualTo(14);
        time.advanceSeconds(13);
        assertThat(mia.table().at("/state/history")).isEmpty();
        time.advanceSeconds(2);
        assertThat(mia.table().at("/state/history")).hasSize(1);
    }

    @Test
    void aSmallCorrectionDisturbsNobody() {
        Person mia = duel();

        time.stepWallClock(Duration.ofSeconds(25));
        time.advanceSeconds(5);

        assertThat(mia.tab().dismissal).isNull();
        assertThat(secondsLeft(mia)).isEqualTo(15);
    }

    @ParameterizedTest
    @ValueSource(ints = {-60, 60})
    void aLessonEndsOnTimeAlsoAfterARestart(int minutes) {
        Person teacher = playground.teacher();
        teacher.command("end-at", "minutes", 20);

        step(minutes);
        time.advance(Duration.ofMinutes(10));
        playground.restart();
        teacher.connect();

        time.advanceSeconds(599);
        assertThat(teacher.room().at("/lesson/open").asBoolean()).isTrue();
        time.advanceSeconds(2);
        assertThat(teacher.room().at("/lesson/open").asBoolean()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {-60, 60})
    void aSeatCodeLivesFiveMinutes(int minutes) {
        List<Person> friends = playground.friends("Mia", "Leo");
        List<String> codes = friends.stream().map(ClockStepTest::seatCode).toList();

        step(minutes);

        time.advanceSeconds(299);
        assertThat(friends.get(0).invite("seatCode", codes.get(0)).id())
                .isEqualTo(friends.get(0).id());
        time.advanceSeconds(2);
        assertThat(refusalOf(() -> friends.get(1).invite("seatCode", codes.get(1))))
                .isEqualTo(ErrorCode.NO_SUCH_ROOM);
    }

    @Test
    void anExpiredSeatCodeStaysExpiredWhenTheClockIsSetBackWhileItsRoomIsClosed() {
        Person mia = playground.friends("Mia").get(0);
        String code = seatCode(mia);
        mia.tab().close();
        time.advance(Duration.ofMinutes(15));
        assertThat(playground.rooms().roomsInMemory()).isZero();

        step(-60);

        assertThat(refusalOf(() -> mia.invite("seatCode", code))).isEqualTo(ErrorCode.NO_SUCH_ROOM);
    }

    @Test
    void aRoomThatWasSavedInTheFutureGoesOnWhereItStopped() {
        Person mia = playground.friends("Mia").get(0);
        mia.command("start", "game", "uno", "bots", 4);
        int turn = mia.playAnyMove().get("turn").asInt();
        Person teacher = playground.teacher();
        teacher.command("end-at", "minutes", 20);

        playground.restart();
        step(-60);
        mia.connect();
        teacher.connect();
        time.advanceSeconds(2.1);

        assertThat(mia.table().get("turn").asInt()).isEqualTo(turn + 2);
        assertThat(Instant.parse(teacher.room().at("/lesson/endsAt").asString()))
                .isEqualTo(Instant.ofEpochMilli(time.now() - 2_100).plus(Duration.ofMinutes(20)));
    }

    /** Finds the times by their size, so it also fails for one that is added to a saved record and not shifted. */
    @Test
    void everySavedTimeMovesWithTheClock() {
        Person teacher = playground.teacher();
        List<Person> pupils = playground.pupils(teacher, 4);
        teacher.invite("id", "a-join-id").connect();
        teacher.command("roster", "students", List.of(Json.of("first", "Ada")));
        teacher.command("show-roster");
        teacher.command("start", "game", "rps", "options", Json.of("countdown", 0));
        teacher.command("end-at", "minutes", 20);
        seatCode(pupils.get(0));
        seatCode(pupils.get(1));
        pupils.get(1).tab().close();
        pupils.get(2).tab().close();
        time.advanceSeconds(40);
        teacher.command("remove", "member", pupils.get(1).id());
        Map<String, Long> before = savedTimes(teacher);

        step(-60);
        time.advanceSeconds(1);

        assertThat(before.keySet().stream().map(path -> path.substring(path.lastIndexOf('/') + 1)))
                .contains("joinedAt", "awaySince", "until", "at", "since", "openedAt", "endsAt", "rosterUntil");
        before.replaceAll((path, millis) -> millis - Duration.ofHours(1).toMillis());
        assertThat(savedTimes(teacher)).isEqualTo(before);
    }

    static long secondsLeft(Person person) {
        Instant deadline = Instant.parse(person.table().get("deadline").asString());
        return Duration.between(Instant.ofEpochMilli(person.visit().now()), deadline)
                .toSeconds();
    }

    private void step(int minutes) {
        time.stepWallClock(Duration.ofMinutes(minutes));
    }

    private Person duel() {
        Person mia = playground.friends("Mia", "Leo").get(0);
        mia.command("start", "game", "rps", "options", Json.of("opponent", "person", "countdown", 20));
        return mia;
    }

    private static String seatCode(Person person) {
        return Playground.get(person.visit().newSeatCode(null)).secret();
    }

    private Map<String, Long> savedTimes(Person member) {
        PartCodec codec = new PartCodec(Playground.GAMES);
        Map<String, Long> times = new HashMap<>();
        for (Part part : store.load(member.admission().room(), time.now()).join()) {
            collectTimes(part.name(), Json.MAPPER.readTree(codec.write(part).body()), times);
        }
        return times;
    }

    private void collectTimes(String path, JsonNode value, Map<String, Long> times) {
        if (value.isLong()
                && Math.abs(value.asLong() - time.now()) < Duration.ofDays(1).toMillis()) {
            times.put(path, value.asLong());
        }
        value.properties().forEach(field -> collectTimes(path + "/" + field.getKey(), field.getValue(), times));
        for (int index = 0; value.isArray() && index < value.size(); index++) {
            collectTimes(path + "/" + index, value.get(index), times);
        }
    }
}
