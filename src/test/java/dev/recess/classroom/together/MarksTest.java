package dev.recess.classroom.together;

import static dev.recess.classroom.together.SpellingClass.pick;
import static dev.recess.classroom.together.SpellingClass.spell;
import static dev.recess.room.live.Playground.get;
import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.classroom.Roster;
import dev.recess.classroom.TestPaper;
import dev.recess.classroom.Together;
import dev.recess.classroom.live.MarksService;
import dev.recess.classroom.live.ReportService;
import dev.recess.classroom.view.MarksView;
import dev.recess.classroom.view.ReportView;
import dev.recess.classroom.view.TestsView;
import dev.recess.game.Attempt;
import dev.recess.game.MetWord;
import dev.recess.room.Journals;
import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.live.WordListService;
import dev.recess.support.Json;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A test's marks: overruling them, making up what is missing, and the record that follows. */
class MarksTest {

    private final Playground playground = new Playground();
    private final SpellingClass room = new SpellingClass(playground);
    private final Person teacher = room.teacher;
    private final Person ann = room.ann;
    private final Person ben = room.ben;
    private final Person cy = room.cy;

    @Test
    void itMarksItselfAndNoAnswerIsNoMiss() {
        takeTest();

        assertThat(room.marks())
                .containsExactly("Ann: frog+ whale+ quilt+", "Ben: forg wail quilt+", "Cy: _ whale+ _", "Dee: _ _ _");
        assertThat(reportOf("p2").missed()).containsOnlyKeys("frog", "whale");
        assertThat(reportOf("p3").missed()).isEmpty();
        assertThat(progressOf("p3")).containsExactly("whale 1 1 []");
        assertThat(cy.table().at("/state/words").valueStream().map(word -> pick(word, "word", "right")))
                .containsExactly("null null", "whale true", "null null");
    }

    @ParameterizedTest
    @ValueSource(strings = {"during the test", "after the test", "after the lesson", "in the next lesson"})
    void anOverruledMarkReachesTheReportProgressAndVocabularyAndCanBeTakenBack(String when) {
        room.start("test");
        spell(ann, "frog");
        spell(ben, "forg");
        room.nextWord(when.equals("during the test") ? 0 : 3);
        if (when.endsWith("lesson")) {
            teacher.command("end-lesson");
        }
        if (when.startsWith("in")) {
            teacher.command("open-lesson");
        }
        List<MetWord> asMarked = List.of(standing("p1"), standing("p2"));

        room.mark("p1", 1, false);
        room.mark("p2", 1, true);
        room.mark("p2", 1, true);
        assertThat(room.marks()).startsWith("Ann: frog! _ _", "Ben: forg+! _ _");
        assertThat(reportOf("p1").missed()).containsOnlyKeys("frog");
        assertThat(reportOf("p2").words().get(0).test()).isEqualTo(new Attempt.TestAnswer(1, "forg", true));
        assertThat(progressOf("p1")).containsExactly("frog 1 0 []");
        assertThat(progressOf("p2")).containsExactly("frog 1 1 []");
        assertThat(asMarked).map(MetWord::due).containsExactly(false, true);
        assertThat(List.of(standing("p2"), standing("p1"))).isEqualTo(asMarked);

        room.mark("p1", 1, true);
        room.mark("p2", 1, false);
        assertThat(room.marks()).startsWith("Ann: frog+ _ _", "Ben: forg _ _");
        assertThat(progressOf("p2")).containsExactly("frog 1 0 [forg]");
        assertThat(List.of(standing("p1"), standing("p2"))).isEqualTo(asMarked);
    }

    @Test
    void overrulingAnOldMarkKeepsWhatThePupilHasShownSince() {
        for (String answer : List.of("forg", "frog", "frog")) {
            room.start("test");
            spell(room.arrive("p2"), answer);
            teacher.command("end-lesson");
            playground.time.jump(Duration.ofDays(1));
            teacher.command("open-lesson");
        }
        assertThat(standing("p2").known()).isFalse();

        room.mark("p2", 1, true);
        assertThat(standing("p2")).isEqualTo(new MetWord("frog", room.list, 3, false, true));
    }

    @Test
    void aPupilsResultShowsTheTeachersMark() {
        takeTest();
        room.mark("p2", 1, true);

        assertThat(pick(ben.table().at("/state/words/0"), "word", "answer", "right"))
                .isEqualTo("frog forg true");
        assertThat(ben.table().at("/result/scores/0").asInt()).isEqualTo(2);
        assertThat(ben.self().get("played").asInt()).isEqualTo(1);
    }

    @Test
    void whatIsNoAnswerCannotBeMarked() {
        takeTest();
        List<Runnable> wrong = List.of(
                () -> room.mark("p3", 1, true),
                () -> room.mark("p9", 1, true),
                () -> room.mark("p1", 4, true),
                () -> teacher.command("mark", "test", 2, "pupil", "p1", "number", 1, "right", true),
                () -> get(new MarksService().marks(teacher.visit(), 2)));
        assertThat(wrong).map(Playground::refusalOf).containsOnly(ErrorCode.INVALID_REQUEST);
    }

    @Test
    void aLaterMakeUpAsksEachOnlyWhatTheyLackWhileTheOthersPlayThoughTheListIsGone() {
        takeTest();
        teacher.command("end-lesson");
        get(new WordListService().delete(teacher.visit(), room.list, null));
        teacher.command("open-lesson");
        Person annAgain = room.arrive("p1");
        Person cyAgain = room.arrive("p3");
        Person dee = room.arrive("p4");
        teacher.command("start", "game", "rps", "options", Json.of("opponent", "random"));
        String annsTable = annAgain.tableId();

        teacher.command("make-up", "test", 1);
        assertThat(refusalOf(() -> teacher.command("make-up", "test", 1))).isEqualTo(ErrorCode.STILL_PLAYING);
        spell(cyAgain, "frog");
        spell(dee, "frog");
        room.nextWord(1);
        assertThat(pick(room.together(), "makeUp", "word", "pupils")).isEqualTo("true whale 1");
        assertThat(refusalOf(() -> spell(cyAgain, "whale"))).isEqualTo(ErrorCode.NOT_YOUR_TURN);
        spell(dee, "wale");
        room.nextWord(1);
        spell(cyAgain, "kwilt");
        room.nextWord(1);

        assertThat(room.marks()).endsWith("Cy: frog+ whale+ kwilt", "Dee: frog+ wale _");
        assertThat(annAgain.tableId()).isEqualTo(annsTable);
        playground.time.advanceSeconds(9);
        assertThat(pick(dee.table(), "game", "status")).isEqualTo("rps playing");

        teacher.command("make-up", "test", 1);
        assertThat(pick(room.together(), "number", "length", "word")).isEqualTo("1 1 quilt");
        spell(dee, "quilt");
        teacher.command("end-together");
        room.mark("p4", 2, true);
        assertThat(room.marks()).endsWith("Dee: frog+ wale+! quilt+");
        assertThat(refusalOf(() -> teacher.command("make-up", "test", 1))).isEqualTo(ErrorCode.TOO_FEW_PLAYERS);
    }

    @Test
    void marksFollowAMergeAndGoWithAPupilWhoIsForgotten() {
        takeTest();
        teacher.command("end-lesson");
        teacher.command("merge", "pupil", "p3", "into", "p4");
        teacher.command("forget", "pupil", "p2");

        assertThat(room.marks()).containsExactly("Ann: frog+ whale+ quilt+", "Dee: _ whale+ _");
    }

    @Test
    void aVisitorWhoIsIdentifiedDuringAMakeUpIsStillAskedWhatSheLacks() {
        Person visitor = teacher.invite("animal", "zebra").connect();
        room.start("test", visitor);
        spell(visitor, "frog");
        room.nextWord(3);
        teacher.command("make-up", "test", 1);

        teacher.command("identify", "member", visitor.id(), "pupil", "p4");
        room.nextWord(1);
        spell(visitor, "quilt");
        room.nextWord(1);
        teacher.command("make-up", "test", 1);

        assertThat(room.marks()).containsExactly("Dee: frog+ _ quilt+");
        assertThat(pick(room.together(), "word", "length", "pupils")).isEqualTo("whale 1 1");
    }

    @Test
    void aGroupsTestFollowsAMergedPupilWithNoAnswerAndKeepsNoIdOfAForgottenOne() {
        room.start("test", ann, ben, cy);
        spell(ben, "forg");
        ben.command("leave");
        cy.command("leave");

        teacher.command("forget", "pupil", "p2");
        teacher.command("merge", "pupil", "p3", "into", "p4");
        spell(room.arrive("p4"), "frog");

        assertThat(room.marks()).containsExactly("Ann: _ _ _", "Dee: frog+ _ _");
        assertThat(pick(room.together(), "answered", "pupils")).isEqualTo("1 2");
        assertThat(Together.of(room.room()).audience().chosen()).containsExactly("p1", "p4");
        assertThat(get(HostAccess.of(teacher.visit()).cold().read(TestPaper.RECORDS, "1"))
                        .orElseThrow()
                        .pupils())
                .containsExactly("p1", "p4");
    }

    @Test
    void aTestCanBeTakenInTwelveLessons() {
        room.start("test");
        room.nextWord(3);
        for (int lesson = 2; lesson <= 13; lesson++) {
            teacher.command("end-lesson");
            teacher.command("open-lesson");
            room.arrive("p4");
            if (lesson <= 12) {
                teacher.command("make-up", "test", 1);
            }
        }

        assertThat(refusalOf(() -> teacher.command("make-up", "test", 1))).isEqualTo(ErrorCode.TOO_LARGE);
    }

    @Test
    void aPupilWhoIsMergedInTheMiddleOfAMakeUpIsStillAskedTheRest() {
        room.start("test", ann, ben);
        room.nextWord(3);
        teacher.command("make-up", "test", 1);
        teacher.command("merge", "pupil", "p2", "into", "p4");
        assertThat(room.marks()).containsExactly("Ann: _ _ _", "Dee: _ _ _");

        room.nextWord(1);
        spell(ben, "whale");
        assertThat(room.marks()).containsExactly("Ann: _ _ _", "Dee: _ whale+ _");
    }

    @Test
    void aGroupsTestHasRowsForThatGroupAndAVisitorHasOneInTheClasss() {
        room.start("test", ann, ben);
        spell(ann, "frog");
        assertThat(room.marks()).containsExactly("Ann: frog+ _ _", "Ben: _ _ _");

        Person visitor = teacher.invite("animal", "zebra").connect();
        room.start("test");
        spell(visitor, "frog");
        teacher.command("end-lesson");
        assertThat(get(new MarksService().marks(teacher.visit(), 2)).pupils())
                .filteredOn(row -> row.right() == 1)
                .map(MarksView.PupilMarks::id)
                .containsExactly(visitor.id());
    }

    @Test
    void aFalseStartIsNotKeptAndAClassKeepsItsLatestHundredTests() {
        room.start("test");
        teacher.command("stop");
        assertThat(tests()).isEmpty();

        for (int test = 0; test < 101; test++) {
            room.start("test");
            room.nextWord(1);
        }
        assertThat(tests()).hasSize(100).startsWith(101).endsWith(2);
    }

    private void takeTest() {
        room.start("test");
        spell(ann, "frog");
        spell(ben, "forg");
        room.nextWord(1);
        spell(ann, "whale");
        spell(ben, "wail");
        spell(cy, "whale");
        room.nextWord(1);
        spell(ann, "quilt");
        spell(ben, "quilt");
        room.nextWord(1);
    }

    private List<Integer> tests() {
        return get(new MarksService().tests(teacher.visit())).tests().stream()
                .map(TestsView.TestRow::id)
                .toList();
    }

    private ReportView.PupilResults reportOf(String pupil) {
        return get(new ReportService().report(teacher.visit(), 1)).pupils().stream()
                .filter(row -> row.id().equals(pupil))
                .findFirst()
                .orElseThrow();
    }

    /** For each word: its attempts, how many were right at once, and its misspellings. */
    private List<String> progressOf(String pupil) {
        return get(new ReportService().progress(teacher.visit())).pupils().stream()
                .filter(row -> row.id().equals(pupil))
                .flatMap(row -> row.words().stream())
                .map(word -> word.word() + " " + word.attempts() + " " + word.firstTry() + " " + word.misspellings())
                .toList();
    }

    /** Where a pupil stands with her one word, as her next sitting would be told. */
    private MetWord standing(String pupil) {
        Room now = room.room();
        Member member = Member.arriving(
                "", false, Roster.of(now).find(pupil).orElseThrow().profile(), 0);
        return Journals.progressOf(now, member)
                .currentVocabulary()
                .asOf(playground.time.now())
                .get(0);
    }
}
