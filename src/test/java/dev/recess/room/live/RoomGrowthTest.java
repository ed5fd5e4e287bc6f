package dev.recess.room.live;

import static dev.recess.room.live.Playground.get;
import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.game.WordList;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.room.command.WordLists;
import dev.recess.support.Json;
import dev.recess.words.BuiltInLists;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A room can grow with no more members or tables, by dealing a game whose tables are larger. */
class RoomGrowthTest {

    private static final int BUDGET = 4 << 20;

    private final Playground playground = new Playground();

    @BeforeEach
    void setTheBudget() {
        playground.roomBytes = BUDGET;
        playground.restart();
    }

    @Test
    void smallRoomsCannotPassTheReserveWithLargerTablesAndAClassPlaysOn() {
        Person teacher = playground.teacher();
        List<Person> pupils = playground.pupils(teacher, 30);
        teacher.command("start", "game", "scramble");
        List<Person> hosts =
                Stream.generate(() -> roomWithLongClues(4)).limit(30).toList();
        hosts.forEach(host -> host.command("start", "game", "rps"));

        assertThat(refusalOf(() -> hosts.forEach(RoomGrowthTest::startLongClues)))
                .isEqualTo(ErrorCode.UNAVAILABLE);
        assertThat(playground.rooms().roomBytes()).isBetween(BUDGET * 3L / 2, BUDGET * 7L / 4);

        Person pupil = pupils.get(0);
        String table = pupil.tableId();
        teacher.command("end", "table", table);
        pupil.command("again", "table", table);
        assertThat(pupil.table().get("round").asInt()).isEqualTo(2);
    }

    @Test
    void aBatchOfDealsIsRefusedPartWayAndLeavesNothingCounted() {
        Person host = roomWithLongClues(200);
        AtomicInteger slowTasks = new AtomicInteger();
        playground.slowThread = task -> {
            slowTasks.incrementAndGet();
            task.run();
        };
        host.command("start", "game", "scramble", "options", Json.of("words", "l1", "rounds", 1));
        int forEveryTable = slowTasks.getAndSet(0);
        long before = playground.rooms().roomBytes();

        assertThat(refusalOf(() -> startLongClues(host))).isEqualTo(ErrorCode.UNAVAILABLE);

        assertThat(slowTasks.get()).isLessThan(forEveryTable / 2);
        assertThat(playground.rooms().roomBytes()).isEqualTo(before);
        assertThat(host.command("start", "game", "uno").at("/tables/0/game").asString())
                .isEqualTo("uno");
    }

    private Person roomWithLongClues(int members) {
        Person host = playground.create("kind", "friends");
        IntStream.range(1, members).forEach(member -> host.invite());
        List<WordList.Entry> entries = BuiltInLists.find("en-2").orElseThrow().entries().stream()
                .map(entry -> new WordList.Entry(entry.word(), "x".repeat(ListLimits.CLUE_LENGTH)))
                .toList();
        get(host.visit()
                .live()
                .change((room, work) -> WordLists.add(room, new WordList("", "Long", "en", entries), work)));
        return host;
    }

    private static void startLongClues(Person host) {
        host.command("start", "game", "scramble", "options", Json.of("words", "l1", "rounds", 10));
    }
}
