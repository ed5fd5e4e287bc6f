package dev.recess.classroom.together;

import static dev.recess.classroom.together.SpellingClass.ids;
import static dev.recess.classroom.together.SpellingClass.pick;
import static dev.recess.classroom.together.SpellingClass.spell;
import static dev.recess.room.live.Playground.get;
import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.game.WordList;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.live.SharedMemory;
import dev.recess.room.live.WordListService;
import dev.recess.store.PartCodec;
import dev.recess.store.sqlite.SqliteStore;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A test, where it meets everything else that happens in a lesson. */
class InterruptionsTest {

    private final Playground playground = new Playground();
    private final SpellingClass room = new SpellingClass(playground);
    private final Person teacher = room.teacher;
    private final Person ann = room.ann;
    private final Person ben = room.ben;
    private final Person cy = room.cy;

    @Test
    void aPupilHasOneAnswerAndNoHelpAndNobodyActsForHer() {
        room.start("test");
        assertThat(refusalOf(() -> spell(ann, "fr0g"))).isEqualTo(ErrorCode.INVALID_WORD);
        assertThat(ann.visit().hint(ann.tableId())).isNull();
        List<Runnable> forbidden = List.of(
                () -> teacher.command("play-for", "table", ann.tableId()),
                () -> teacher.command("swap", "members", ids(ann, ben)),
                () -> ann.command("end", "table", ann.tableId()));
        assertThat(forbidden).map(Playground::refusalOf).containsOnly(ErrorCode.FORBIDDEN);

        spell(ann, "forg");
        assertThat(refusalOf(() -> spell(ann, "frog"))).isEqualTo(ErrorCode.NOT_YOUR_TURN);
        playground.time.advance(Duration.ofMinutes(5));
        assertThat(room.marks()).startsWith("Ann: forg _ _", "Ben: _ _ _");
    }

    @Test
    void aPauseStopsAnswersAndLosesNone() {
        room.start("test");
        spell(ann, "frog");
        teacher.command("pause");
        assertThat(refusalOf(() -> spell(ben, "frog"))).isEqualTo(ErrorCode.PAUSED);
        room.nextWord(1);
        teacher.command("resume");
        spell(ben, "whale");

        assertThat(room.marks()).startsWith("Ann: frog+ _ _", "Ben: _ whale+ _");
    }

    @Test
    void aRemovedPupilComesBackAtTheClasssWordAndNoBotHasAnswered() {
        room.start("test");
        spell(ann, "frog");
        teacher.command("remove", "member", ann.id());
        room.nextWord(1);
        playground.time.advanceSeconds(30);
        assertThat(room.together().get("pupils").asInt()).isEqualTo(2);
        room.nextWord(1);
        teacher.command("restore", "member", ann.id());
        spell(ann, "quilt");
        room.nextWord(1);

        assertThat(room.marks()).startsWith("Ann: frog+ _ quilt+");
        assertThat(ann.self().get("played").asInt()).isEqualTo(1);
    }

    @Test
    void aLatecomerJoinsAtTheOpenWordAndLeavingGivesNoSecondAnswer() {
        room.start("test");
        room.nextWord(1);
        Person dee = room.arrive("p4");
        assertThat(pick(spell(dee, "wale").get("state"), "number", "length")).isEqualTo("2 3");
        dee.command("leave");

        Person again = room.arrive("p4");
        assertThat(refusalOf(() -> spell(again, "whale"))).isEqualTo(ErrorCode.NOT_YOUR_TURN);
        room.nextWord(1);
        spell(again, "quilt");
        assertThat(room.marks()).endsWith("Dee: _ wale quilt+");
    }

    @ParameterizedTest
    @ValueSource(strings = {"warm-up", "test"})
    void pupilsWhoShareADeviceAreAllCountedAndEachAnswersOnce(String kind) {
        room.start(kind);
        spell(ann, "frog");
        get(ann.visit().signOut());
        Person dee = room.arrive("p4");
        assertThat(dee.table().toString()).doesNotContain("frog");
        spell(dee, "forg");
        get(dee.visit().signOut());
        Person annAgain = room.arrive("p1");

        assertThat(refusalOf(() -> spell(annAgain, "frog"))).isEqualTo(ErrorCode.NOT_YOUR_TURN);
        assertThat(pick(room.together(), "answered", "pupils")).isEqualTo("2 4");

        room.nextWord(1);
        spell(annAgain, "whale");

        assertThat(pick(room.together().at("/words/0"), "answered", "right"))
                .isEqualTo(kind.equals("test") ? "2 null" : "2 1");
        assertThat(pick(room.together(), "answered", "pupils")).isEqualTo("1 3");
    }

    @Test
    void aVisitorWhoLeavesIsNotCounted() {
        room.start("warm-up");
        Person visitor = teacher.invite().connect();
        spell(visitor, "frog");
        visitor.command("leave");

        assertThat(pick(room.together(), "answered", "pupils")).isEqualTo("0 3");
    }

    @Test
    void anAnswerInTheLastRoundIsNoneInTheNext() {
        room.start("warm-up");
        spell(ann, "frog");
        room.start("warm-up");
        assertThat(room.together().get("answered").asInt()).isZero();

        spell(ann, "frog");
        room.start("test", ann, ben);
        assertThat(room.together().get("answered").asInt()).isZero();

        spell(ann, "forg");
        assertThat(room.marks()).containsExactly("Ann: forg _ _", "Ben: _ _ _");
        assertThat(ann.self().get("played").asInt()).isEqualTo(2);
    }

    @Test
    void undoingARemovalGivesNoSecondAnswerToAPupilWhoHadComeBackByCard() {
        room.start("test");
        teacher.command("remove", "member", ann.id());
        spell(room.arrive("p1"), "forg");
        teacher.command("restore", "member", ann.id());

        assertThat(refusalOf(() -> spell(ann, "frog"))).isEqualTo(ErrorCode.NOT_YOUR_TURN);
        assertThat(pick(room.together(), "answered", "pupils")).isEqualTo("1 3");

        room.nextWord(1);
        spell(ann, "whale");

        assertThat(room.marks()).startsWith("Ann: forg whale+ _");
    }

    @Test
    void aPupilWhoIsAwayIsNotWaitedFor() {
        room.start("test");
        cy.tab().close();
        playground.time.advanceSeconds(60);
        assertThat(room.together().get("pupils").asInt()).isEqualTo(2);

        room.nextWord(1);
        spell(cy.connect(), "whale");
        assertThat(room.marks()).contains("Cy: _ whale+ _");
    }

    @Test
    void editingOrDeletingTheListChangesNothing() {
        WordListService lists = new WordListService();
        room.start("test");
        WordList other = new WordList(room.list, "Pets", "en", List.of(new WordList.Entry("cat", null)));
        get(lists.replace(teacher.visit(), other, null));
        room.nextWord(1);
        get(lists.delete(teacher.visit(), room.list, null));
        spell(room.arrive("p4"), "whale");
        room.nextWord(1);

        assertThat(pick(room.together(), "word", "length")).isEqualTo("quilt 3");
        assertThat(room.marks()).endsWith("Dee: _ whale+ _");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stop", "end-together", "end-lesson", "start", "start-plan"})
    void whateverEndsItEarlyKeepsTheAnswersAndAddsNoMiss(String command) {
        teacher.command("plan", "game", "uno");
        room.start("test");
        spell(ann, "frog");
        room.nextWord(1);
        spell(ann, "wale");
        teacher.command(command, "game", "uno");
        playground.time.advanceSeconds(10);

        assertThat(pick(room.lesson(), "together", "togetherEnded")).isEqualTo("null null");
        assertThat(room.room().tables().values()).noneMatch(table -> table.paced() && !table.finished());
        assertThat(room.marks()).startsWith("Ann: frog+ wale _", "Ben: _ _ _");
    }

    @Test
    void aPupilWhoIsTakenOutLearnsNothingOfTheOpenWordAndTheOthersGoOn() {
        room.start("test");
        spell(ann, "frog");
        teacher.command("end", "table", ann.tableId());
        assertThat(ann.table().at("/state/words")).isEmpty();
        assertThat(ann.table().get("result").toString()).isEqualTo("{\"winners\":[],\"scores\":[0]}");

        teacher.command("start", "game", "uno", "members", ids(ben, cy));
        teacher.command("again", "table", ann.tableId());
        room.nextWord(1);
        spell(ann, "whale");
        spell(room.arrive("p4"), "whale");

        assertThat(pick(ben.table(), "game", "status")).isEqualTo("uno playing");
        assertThat(room.marks()).contains("Ann: frog+ whale+ _", "Dee: _ whale+ _");
    }

    @Test
    void aGroupGoesBackToItsOwnGameAndALatecomerIsNotInItsRound() {
        teacher.command("start", "game", "uno");
        teacher.command("start", "game", "scramble", "members", ids(ann));
        room.start("warm-up", ann);
        assertThat(room.arrive("p4").table().get("game").asString()).isEqualTo("uno");
        assertThat(room.lesson()
                        .get("tables")
                        .valueStream()
                        .filter(table -> table.get("together").asBoolean()))
                .hasSize(1);

        room.nextWord(3);
        playground.time.advanceSeconds(9);
        assertThat(pick(ann.table(), "game", "status")).isEqualTo("scramble playing");
    }

    @Test
    void aGroupsRoundDoesNotRestartGamesThatWereStopped() {
        teacher.command("start", "game", "uno");
        teacher.command("stop");
        room.start("test", ann);

        assertThat(room.arrive("p4").tableId()).isNull();
    }

    @Test
    void aChangeOfGroupTakesNobodyOutOfATest() {
        teacher.command("plan", "game", "uno");
        teacher.command("start-plan");
        room.start("test", ann);
        teacher.command(
                "roster",
                "students",
                List.of(
                        Json.of("id", "p1", "first", "Ann", "group", "Reds"),
                        Json.of("id", "p2", "first", "Ben"),
                        Json.of("id", "p3", "first", "Cy")));
        spell(ann, "frog");

        assertThat(room.marks()).containsExactly("Ann: frog+ _ _");
    }

    @Test
    void theEndOfATournamentLeavesAGroupsTestRunning() {
        teacher.command("start", "game", "uno", "members", ids(ben, cy), "tournament", Json.of("rounds", 1));
        room.start("test", ann);
        teacher.command("end", "table", ben.tableId());
        teacher.command("again", "table", ben.tableId());
        spell(ann, "frog");

        assertThat(ben.room().get("tournament").isNull()).isTrue();
        assertThat(room.marks()).containsExactly("Ann: frog+ _ _");
    }

    @Test
    void itGoesOnAfterARestart(@TempDir Path folder) throws Exception {
        try (SqliteStore store = new SqliteStore(folder, new PartCodec(Playground.GAMES), Runnable::run)) {
            SpellingClass saved = new SpellingClass(new Playground(store, Runnable::run));
            saved.start("test");
            spell(saved.ann, "forg");
            saved.mark("p1", 1, true);
            saved.playground.restart();

            assertThat(pick(saved.together(), "word", "answered")).isEqualTo("frog 1");
            saved.nextWord(1);
            spell(saved.ben, "whale");
            saved.teacher.command("end-lesson");
            saved.playground.restart();
            assertThat(saved.marks()).startsWith("Ann: forg+! _ _", "Ben: _ whale+ _");
        }
    }

    @Test
    void aRevealAndAMakeUpGoOnAfterARestart(@TempDir Path folder) throws Exception {
        try (SqliteStore store = new SqliteStore(folder, new PartCodec(Playground.GAMES), Runnable::run)) {
            SpellingClass saved = new SpellingClass(new Playground(store, Runnable::run));
            saved.start("warm-up");
            spell(saved.ann, "frog");
            spell(saved.ben, "gorf");
            saved.teacher.command("reveal");
            saved.playground.restart();
            assertThat(pick(saved.together().at("/words/0"), "answered", "right"))
                    .isEqualTo("2 1");
            assertThat(refusalOf(() -> spell(saved.cy, "frog"))).isEqualTo(ErrorCode.NOT_YOUR_TURN);

            saved.start("test", saved.ann, saved.ben);
            spell(saved.ann, "frog");
            saved.nextWord(3);
            saved.teacher.command("make-up", "test", 1);
            saved.playground.restart();
            assertThat(refusalOf(() -> spell(saved.ann, "forg"))).isEqualTo(ErrorCode.NOT_YOUR_TURN);
            spell(saved.ben, "forg");
            saved.nextWord(1);
            spell(saved.ann, "whale");
            assertThat(saved.marks()).containsExactly("Ann: frog+ whale+ _", "Ben: forg _ _");
        }
    }

    @Test
    void aSecondNodeOverrulesAndMakesUpATestOfAnEarlierLessonOnTheFirst() {
        ManualTimers time = new ManualTimers();
        SharedMemory shared = new SharedMemory(time);
        SpellingClass first = new SpellingClass(new Playground(shared, Runnable::run, time, 1));
        Person teacherThere =
                new Person(new Playground(shared.anotherNode(), Runnable::run, time, 2), first.teacher.admission());
        first.start("test");
        spell(first.ann, "forg");
        first.teacher.command("end-lesson");
        first.teacher.command("open-lesson");
        Person dee = first.arrive("p4");

        teacherThere.command("mark", "test", 1, "pupil", "p1", "number", 1, "right", true);
        teacherThere.command("make-up", "test", 1);
        spell(dee, "frog");

        assertThat(first.marks()).containsExactly("Ann: forg+! _ _", "Ben: _ _ _", "Cy: _ _ _", "Dee: frog+ _ _");
    }

    @Test
    void anAnswerOnASecondNodeCountsUnlessItsWordWasClosedOnTheFirst() {
        ManualTimers time = new ManualTimers();
        SharedMemory shared = new SharedMemory(time);
        SpellingClass first = new SpellingClass(new Playground(shared, Runnable::run, time, 1));
        Playground second = new Playground(shared.anotherNode(), Runnable::run, time, 2);
        first.start("test");
        Person annThere = new Person(second, first.ann.admission());
        Person benThere = new Person(second, first.ben.admission());
        JsonNode late = Guest.moveBody(benThere.table(), Json.of("type", "spell", "word", "frog"));

        spell(annThere, "frog");
        first.nextWord(1);
        assertThat(refusalOf(() -> benThere.move(late))).isEqualTo(ErrorCode.STALE_TURN);
        assertThat(first.together().at("/words/0/answered").asInt()).isEqualTo(1);
        assertThat(first.marks()).startsWith("Ann: frog+ _ _", "Ben: _ _ _");
    }
}
