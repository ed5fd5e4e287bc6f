package dev.recess.classroom;

import static dev.recess.room.live.Playground.get;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.WordList;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.live.WordListService;
import dev.recess.support.Json;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** Who is dealt what, where groups, drop-outs, swaps, the last round and deleted lists meet. */
class SeatingTest {
    private static final String EASY = "en-1";
    private static final String HARD = "en-4";

    private final Playground playground = new Playground();
    private final Person teacher = playground.teacher();
    private final WordListService lists = new WordListService();

    @Test
    void aPupilWhoDropsOutComesBackToHerGroupsListEvenAfterARestart() {
        List<Person> pupils = playground.pupils(teacher, 4);
        startDuels(HARD);
        startDuels(EASY, pupils.get(0), pupils.get(1));
        dropOut(pupils.get(0), pupils.get(1));
        playground.restart();

        assertThat(listOf(pupils.get(0).connect())).isEqualTo(EASY);
        assertThat(listOf(teacher.invite())).isEqualTo(HARD);
    }

    @Test
    void soDoesOneWhoJoinsAgainUnderHerName() {
        teacher.command("roster", "students", List.of(Json.of("first", "Mia")));
        teacher.command("show-roster");
        Person mia = teacher.invite("pupil", "p1").connect();
        startDuels(HARD);
        startDuels(EASY, mia);
        mia.command("leave");

        assertThat(listOf(teacher.invite("pupil", "p1"))).isEqualTo(EASY);
    }

    @Test
    void soDoesOneWhoseGroupWasTheFirstToStart() {
        List<Person> pupils = playground.pupils(teacher, 3);
        startDuels(EASY, pupils.get(0), pupils.get(1));
        dropOut(pupils.get(0), pupils.get(1));
        teacher.command("stop");
        startDuels(HARD, pupils.get(2));

        assertThat(listOf(pupils.get(0).connect())).isEqualTo(EASY);
    }

    @Test
    void aGameForEveryoneEndsTheGroups() {
        List<Person> pupils = playground.pupils(teacher, 3);
        startDuels(HARD);
        startDuels(EASY, pupils.get(0), pupils.get(1));
        dropOut(pupils.get(0), pupils.get(1));
        teacher.command("start", "game", "uno");

        assertThat(pupils.get(0).connect().table().get("game").asString()).isEqualTo("uno");
    }

    @Test
    void anotherGroupsNextRoundDoesNotTakeHerIn() {
        List<Person> pupils = playground.pupils(teacher, 3);
        startDuels(HARD);
        startDuels(EASY, pupils.get(0), pupils.get(1));
        dropOut(pupils.get(0), pupils.get(1));
        teacher.command("stop");
        pupils.get(0).connect();
        teacher.command("again", "table", pupils.get(2).tableId());

        assertThat(listOf(pupils.get(0))).isEqualTo(EASY);
    }

    @ParameterizedTest
    @FieldSource("dev.recess.RegisteredGames#IDS")
    void aSwapBackToAFinishedTableNeverGivesOnePupilTwoSeats(String otherGame) {
        List<Person> pupils = playground.pupils(teacher, 2);
        Person mia = pupils.get(0);
        teacher.command("start", "game", "uno");
        teacher.command(
                "start", "game", otherGame, "members", List.of(mia.id()), "bots", otherGame.equals("uno") ? 1 : 0);

        teacher.command("swap", "members", List.of(mia.id(), pupils.get(1).id()));
        assertThat(Json.each(mia.table().get("seats"), "member")).doesNotHaveDuplicates();
        teacher.command("again", "table", mia.tableId());

        assertThat(Json.each(mia.table().get("seats"), "member")).hasSize(2).containsOnlyOnce(mia.id());
        assertThat(pupils.get(1).table().get("game").asString()).isEqualTo(otherGame);
    }

    @Test
    void aPupilWhoJoinsDuringTheLastRoundGetsOneGame() {
        playground.pupils(teacher, 2);
        startDuels(EASY);
        teacher.command("last-round");

        Person late = teacher.invite().connect();
        assertThat(late.table().get("status").asString()).isEqualTo("playing");
        playground.playOut(late, List.of(late));
        playground.time.advanceSeconds(60);

        assertThat(late.table().get("status").asString()).isEqualTo("finished");
    }

    @Test
    void nobodyIsDealtInOnceEveryGameIsOver() {
        playground.pupils(teacher, 2);
        startDuels(EASY);
        teacher.command("stop");

        assertThat(teacher.invite().tableId()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"en, en-1", "de-AT, de-1", "it, en-1"})
    void playGoesOnWithABuiltInListWhenTheOneInPlayIsDeleted(String language, String builtIn) {
        List<WordList.Entry> words = Stream.of("garden", "yellow", "window")
                .map(word -> new WordList.Entry(word, null))
                .toList();
        String id = get(lists.add(teacher.visit(), new WordList("", "Week 1", language, words), null))
                .id();
        List<Person> pupils = playground.pupils(teacher, 4);
        assertThat(lists.inPlay(teacher.visit())).isEmpty();
        startDuels(id);
        assertThat(lists.inPlay(teacher.visit())).containsExactly(id);

        get(lists.delete(teacher.visit(), id, null));
        assertThat(pupils).map(SeatingTest::listOf).containsOnly(id);
        pupils.forEach(pupil -> playground.playOut(pupil, pupils));
        playground.time.advanceSeconds(8);

        assertThat(pupils).map(SeatingTest::listOf).containsOnly(builtIn);
        assertThat(listOf(teacher.invite().connect())).isEqualTo(builtIn);
        playground.playOut(pupils.get(0), pupils);
        playground.time.advanceSeconds(20);
        assertThat(pupils.get(0).table().get("status").asString()).isEqualTo("playing");
    }

    /** For these pupils, or for everyone if there are none. */
    private void startDuels(String list, Person... group) {
        List<String> members =
                group.length == 0 ? null : Stream.of(group).map(Person::id).toList();
        teacher.command(
                "start",
                "game",
                "scramble",
                "members",
                members,
                "options",
                Json.of("words", list, "rounds", 1, "guesses", 1));
    }

    /** Her tablet sleeps until her partner has been dealt a round without her. */
    private void dropOut(Person pupil, Person partner) {
        pupil.tab().close();
        playground.time.advanceSeconds(31);
        partner.command("end", "table", partner.tableId());
        playground.time.advanceSeconds(20);
        assertThat(pupil.tableId()).isNull();
    }

    private static String listOf(Person pupil) {
        return pupil.table().at("/options/words").asString();
    }
}
