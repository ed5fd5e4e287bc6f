package dev.recess.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.recess.base.ErrorCode;
import dev.recess.classroom.live.ReportService;
import dev.recess.classroom.view.ProgressView;
import dev.recess.classroom.view.ReportView;
import dev.recess.game.Attempt;
import dev.recess.games.rps.RpsState;
import dev.recess.results.History;
import dev.recess.results.PlayedGame;
import dev.recess.results.Scorecard;
import dev.recess.room.Animal;
import dev.recess.room.Profile;
import dev.recess.room.Progress;
import dev.recess.room.RecordKind;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What the report, the tally, the podium and the progress say that each pupil did. */
class RecordTest {

    private static final List<String> WORDS =
            List.of("rain", "snail", "train", "paint", "chain", "brain", "plain", "faint");

    private final Playground playground = new Playground();
    private final Person teacher = playground.teacher();

    @Test
    void wrongTriesShowAlthoughTheWordWasSolved() {
        List<Person> pair = typedDuel();
        set(pair.get(0), "tiger");
        guess(pair.get(1), "tigur", "tyger", "tiger");
        set(pair.get(1), "zebra");
        guess(pair.get(0), "zebra");

        assertThat(row(pair.get(1)).solved()).containsOnlyKeys("tiger");
        assertThat(row(pair.get(1)).words())
                .extracting("word", "firstTry", "misspellings", "at")
                .containsExactly(
                        tuple("tiger", false, List.of("tigur", "tyger"), Instant.ofEpochMilli(playground.time.now())));
        assertThat(progress(pair.get(1).id())).containsExactly(word("tiger", 1, 0, "tigur", "tyger"));
        assertThat(progress(pair.get(0).id())).containsExactly(word("zebra", 1, 1));
    }

    @Test
    void aWordIsInTheRecordWithItsMoveAndThroughARestartButNotWhileItIsASecret() {
        List<Person> pair = typedDuel();
        set(pair.get(0), "tiger");
        guess(pair.get(1), "tiger");
        set(pair.get(1), "zebra");
        guess(pair.get(0), "zeebra");
        playground.restart();

        assertThat(row(pair.get(1))).extracting("played", "solved").containsExactly(0, Map.of("tiger", 1));
        assertThat(Json.MAPPER.writeValueAsString(List.of(report(), progress())))
                .doesNotContain("zebra");

        teacher.command("end-lesson");
        assertThat(row(pair.get(0))).extracting("played", "won", "missed").containsExactly(1, 0, Map.of());
        assertThat(row(pair.get(1))).extracting("played", "won").containsExactly(1, 1);
        assertThat(progress(pair.get(0).id())).containsExactly(word("zebra", 1, 0, "zeebra"));
    }

    @Test
    void pickingAWordBeforeTheTeacherChangesGameCountsForNobody() {
        List<Person> pair = typedDuel();
        set(pair.get(0), "tiger");
        teacher.command("start", "game", "uno");
        assertThat(report().pupils()).hasSize(2).allMatch(row -> row.played() == 0 && row.won() == 0);
    }

    @Test
    void aCountdownThatRunsOutIsNoGamePlayed() {
        Person pupil = teacher.invite().connect();
        teacher.command("start", "game", "rps", "options", Json.of("countdown", 5));
        playground.time.advanceSeconds(6);
        assertThat(pupil.table().at("/state/scores/1").asInt()).isOne();
        teacher.command("end-lesson");
        assertThat(row(pupil)).extracting("played", "won").containsExactly(0, 0);
    }

    @Test
    void aMatchThatIsStoppedWithNothingScoredIsPlayedAndNotWon() {
        List<Person> pair = playground.pupils(teacher, 2);
        teacher.command("start", "game", "rps", "options", Json.of("opponent", "person"));
        pair.forEach(pupil -> play(pupil, "type", "throw", "hand", "rock"));
        teacher.command("stop");
        assertThat(report().pupils()).hasSize(2).allMatch(row -> row.played() == 1 && row.won() == 0);
    }

    @Test
    void aWordThatTheTeacherSolvesIsNeitherThePupilsWordNorHerWin() {
        List<Person> pair = playground.pupils(teacher, 2);
        teacher.command(
                "start",
                "game",
                "scramble",
                "seating",
                "in-order",
                "options",
                Json.of("words", "typed", "rounds", 1, "guesses", 10));
        set(pair.get(0), "hello");
        while (pair.get(1).table().at("/waitingFor/0").asInt() == 1
                && pair.get(1).table().at("/moves/0/type").asString().equals("guess")) {
            teacher.command("play-for", "table", pair.get(1).tableId());
        }
        set(pair.get(1), "zebra");
        guess(pair.get(0), "zebru");
        teacher.command("stop");

        assertThat(pair.get(1).table().at("/result/winners").toString()).isEqualTo("[1]");
        assertThat(row(pair.get(1))).extracting("played", "won", "solved").containsExactly(1, 0, Map.of());
        assertThat(pair.get(1).self().get("won").asInt()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"end, 0", "leave, 0", "stop, 1"})
    void aLeadIsAWinOnlyIfThePupilDidNotStopTheMatchHerself(String how, int wins) {
        Person pupil = leading(teacher.invite().connect());
        (how.equals("stop") ? teacher : pupil).command(how, "table", pupil.tableId());
        assertThat(row(pupil)).extracting("played", "won").containsExactly(1, wins);
        assertThat(podium()).hasSize(wins);
    }

    @Test
    void aMissedWordComesBackAfterTheTeacherStartsAgainInMidDuel() {
        List<Person> pair = playground.pupils(teacher, 2);
        startListDuel();
        String missed = setOffered(pair.get(0));
        guess(pair.get(1), "zzz");
        startListDuel();
        assertThat(pair.get(0).table().at("/moves/0/word").asString()).isEqualTo(missed);

        startListDuel();
        assertThat(setOffered(pair.get(0))).isEqualTo(missed);
        guess(pair.get(1), missed);
        startListDuel();
        assertThat(pair.get(0).table().at("/moves").toString()).doesNotContain('"' + missed + '"');
        assertThat(row(pair.get(1)).words()).extracting("list.id").containsExactly("en-1", "en-1");
    }

    @Test
    void aRungIsKeptWhenTheTeacherStartsAgainInMidMatch() {
        Person pupil = teacher.invite().connect();
        teacher.command("start", "game", "rps");
        while (pupil.table().at("/state/ladder/rung").asInt() == 1) {
            beatComputer(pupil);
        }
        teacher.command("start", "game", "rps");
        assertThat(pupil.table().at("/state/ladder/rung").asInt()).isEqualTo(2);
    }

    @Test
    void aStrangerWhoWinsAndIsRenamedAndRemovedIsNowhere() {
        Person stranger = leading(teacher.invite().connect());
        teacher.command("stop");
        teacher.command("rename", "member", stranger.id(), "name", "Visitor");
        assertThat(podium()).containsExactly("Visitor");
        teacher.command("remove", "member", stranger.id());
        assertThat(podium()).isEmpty();
        assertThat(report().pupils()).isEmpty();

        playground.time.advanceSeconds(601);
        assertThat(report().pupils()).isEmpty();
        assertThat(HostAccess.of(teacher.visit()).room().records().all(RecordKind.PROGRESS))
                .isEmpty();
    }

    @Test
    void undoingARemovalAfterTheLessonHasEndedStillFilesHerResults() {
        Person pupil = leading(teacher.invite().connect());
        teacher.command("remove", "member", pupil.id());
        teacher.command("end-lesson");
        assertThat(report().pupils()).isEmpty();

        playground.restart();
        JsonNode room = teacher.command("restore", "member", pupil.id());
        assertThat(room.get("members")).hasSize(1);
        assertThat(room.get("removed")).isEmpty();
        assertThat(row(pupil)).extracting("played", "won").containsExactly(1, 1);
        assertThat(podium()).hasSize(1);
    }

    @Test
    void aRemovedPupilOnTheRosterKeepsHerWordsWhenTheLessonEnds() {
        List<Person> pair = rosterDuel();
        set(pair.get(0), "tiger");
        guess(pair.get(1), "tiger");
        teacher.command("remove", "member", pair.get(1).id());
        teacher.command("end-lesson");
        assertThat(progress("p2")).containsExactly(word("tiger", 1, 1));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void gamesThatAChildWhoHasGonePlayedUnderAnothersNameCanBeMoved(boolean filed) {
        teacher.command(
                "roster", "students", List.of(Map.of("first", "Al"), Map.of("first", "Bo"), Map.of("first", "Cy")));
        List<Person> pair = rosterDuel();
        Person impostor = pair.get(1);
        set(pair.get(0), "tiger");
        guess(impostor, "tyger", "tiger");
        Runnable move =
                () -> teacher.command("move-games", "lesson", 1, "pupil", "p2", "member", impostor.id(), "into", "p3");
        assertThat(Playground.refusalOf(move)).isEqualTo(ErrorCode.INVALID_REQUEST);
        impostor.command("leave");
        Person bo = teacher.invite("pupil", "p2").connect();
        teacher.command("start", "game", "scramble", "seating", "in-order", "options", Json.of("words", "typed"));
        set(pair.get(0), "zebra");
        guess(bo, "zebra");
        teacher.command(filed ? "end-lesson" : "stop");

        move.run();
        assertThat(progress("p2")).containsExactly(word("zebra", 1, 1));
        assertThat(progress("p3")).containsExactly(word("tiger", 1, 0, "tyger"));
        assertThat(Playground.refusalOf(move)).isEqualTo(ErrorCode.INVALID_REQUEST);
    }

    @Test
    void aWordIsKnownAfterThreeDaysRightAtOnceAndUntilItIsWrong() {
        List<ProgressView.Stage> stages = new ArrayList<>();
        int[] hoursLater = {1, 1, 24, 24, 24, 24};
        for (int lesson = 0; lesson < hoursLater.length; lesson++) {
            playground.time.advanceSeconds(3_600 * hoursLater[lesson]);
            teacher.command("open-lesson");
            List<Person> pair = rosterDuel();
            set(pair.get(0), "tiger");
            if (lesson == 4) {
                guess(pair.get(1), "tyger");
            }
            guess(pair.get(1), "tiger");
            teacher.command("end-lesson");
            stages.add(progress("p2").get(0).stage());
        }
        assertThat(stages)
                .map(ProgressView.Stage::id)
                .containsExactly("learning", "learning", "learning", "known", "learning", "learning");
        assertThat(progress("p2")).containsExactly(word("tiger", 6, 5, "tyger"));
    }

    @Test
    void aLessonThatIsNeverEndedKeepsItsSumsAndItsLatestTries() {

        Progress progress = Progress.none(new Profile("Al", Animal.FOX, null));
        for (int game = 0; game < 400; game++) {
            Attempt word = new Attempt(
                    1, WORDS.get(game % WORDS.size()), null, (long) game, List.of(), Attempt.Outcome.SOLVED);
            progress = progress.adding(History.EMPTY.plus(
                    new PlayedGame("m2", "scramble", (long) game, PlayedGame.Outcome.WON, List.of(word), null)));
            progress = progress.adding(History.EMPTY.plus(
                    new PlayedGame("m2", "rps", (long) game, PlayedGame.Outcome.PLAYED, List.of(), null)));
        }
        Scorecard sums = progress.history().scorecard();
        assertThat(List.of(sums.played(), sums.won(), Scorecard.total(sums.solved())))
                .containsExactly(800, 400, 400);
        assertThat(progress.history().games()).hasSize(400);
        assertThat(progress.history().words())
                .hasSize(300)
                .last()
                .extracting("at")
                .isEqualTo(399L);
    }

    private List<Person> typedDuel() {
        List<Person> pair = playground.pupils(teacher, 2);
        teacher.command("start", "game", "scramble", "seating", "in-order", "options", Json.of("words", "typed"));
        return pair;
    }

    private List<Person> rosterDuel() {
        if (teacher.room().at("/lesson/roster").isEmpty()) {
            teacher.command("roster", "students", List.of(Map.of("first", "Al"), Map.of("first", "Bo")));
        }
        teacher.command("show-roster");
        List<Person> pair = Stream.of("p1", "p2")
                .map(id -> teacher.invite("pupil", id).connect())
                .toList();
        teacher.command("start", "game", "scramble", "seating", "in-order", "options", Json.of("words", "typed"));
        return pair;
    }

    private void startListDuel() {
        teacher.command("start", "game", "scramble", "seating", "in-order", "options", Json.of("guesses", 1));
    }

    private Person leading(Person pupil) {
        teacher.command("start", "game", "rps");
        beatComputer(pupil);
        return pupil;
    }

    private void beatComputer(Person pupil) {
        RpsState match = (RpsState) HostAccess.of(teacher.visit())
                .room()
                .table(pupil.tableId())
                .round()
                .state();
        play(pupil, "type", "throw", "hand", match.hidden().second().up(1).id());
    }

    private static String setOffered(Person setter) {
        String word = setter.table().at("/moves/0/word").asString();
        set(setter, word);
        return word;
    }

    private static void set(Person setter, String word) {
        play(setter, "type", "word", "word", word);
    }

    private static void guess(Person guesser, String... words) {
        Arrays.stream(words).forEach(word -> play(guesser, "type", "guess", "word", word));
    }

    private static void play(Person pupil, Object... move) {
        pupil.move(Guest.moveBody(pupil.table(), Json.of(move)));
    }

    private static ProgressView.WordProgress word(String word, int attempts, int firstTry, String... misspellings) {
        return new ProgressView.WordProgress(
                word, ProgressView.Stage.LEARNING, attempts, firstTry, 0, List.of(misspellings));
    }

    private ReportView report() {
        return Playground.get(new ReportService().report(teacher.visit(), null));
    }

    private ReportView.PupilResults row(Person pupil) {
        return report().pupils().stream()
                .filter(row -> row.id().equals(pupil.id()))
                .findFirst()
                .orElseThrow();
    }

    private ProgressView progress() {
        return Playground.get(new ReportService().progress(teacher.visit()));
    }

    private List<ProgressView.WordProgress> progress(String person) {
        return progress().pupils().stream()
                .filter(pupil -> pupil.id().equals(person))
                .findFirst()
                .orElseThrow()
                .words();
    }

    private List<String> podium() {
        return Reports.podium(HostAccess.of(teacher.visit()).room()).stream()
                .map(Report.Row::name)
                .toList();
    }
}
