package dev.recess.classroom;

import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.recess.base.ErrorCode;
import dev.recess.classroom.live.ReportService;
import dev.recess.classroom.progress.Totals;
import dev.recess.classroom.view.ProgressView;
import dev.recess.room.RecordKind;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Practice between lessons, by card. */
class PracticeTest {

    private static final int DAY = 24 * 3_600;

    private final Playground playground = new Playground();
    private final Person teacher = playground.teacher();

    @BeforeEach
    void aClassBetweenLessons() {
        teacher.command(
                "roster",
                "students",
                IntStream.rangeClosed(1, 6)
                        .mapToObj(number ->
                                Map.of("first", "Al" + "a".repeat(number), "group", number == 2 ? "Reds" : "Blues"))
                        .toList());
        teacher.command("end-lesson");
    }

    @Test
    void aPupilGetsHerGroupsListOrElseTheClasss() {
        teacher.command("assign", "list", "en-1");
        teacher.command("assign", "list", "en-2", "group", "Reds");
        assertThat(List.of(listOf(practising("p1")), listOf(practising("p2")))).containsExactly("en-1", "en-2");
        assertThat(teacher.room().at("/lesson/assignments").toString())
                .isEqualTo("[{\"group\":null,\"list\":\"en-1\"},{\"group\":\"Reds\",\"list\":\"en-2\"}]");

        teacher.command("assign", "group", "Reds", "none", true);
        assertThat(listOf(practising("p2"))).isEqualTo("en-1");
    }

    @Test
    void whatCannotBePractisedIsRefused() {
        Person pupil = scan("p1");
        assertThat(refusalOf(() -> pupil.command("practice"))).isEqualTo(ErrorCode.INVALID_REQUEST);
        assertThat(refusalOf(() -> teacher.command("assign", "list", "l99"))).isEqualTo(ErrorCode.INVALID_REQUEST);
        assertThat(refusalOf(() -> teacher.command("assign", "list", "en-1", "group", "Greens")))
                .isEqualTo(ErrorCode.INVALID_REQUEST);
        assertThat(refusalOf(() -> pupil.command("assign", "list", "en-1"))).isEqualTo(ErrorCode.FORBIDDEN);
        teacher.command("assign", "list", "en-1");
        assertThat(refusalOf(() -> teacher.command("practice"))).isEqualTo(ErrorCode.FORBIDDEN);
        teacher.command("open-lesson");
        assertThat(refusalOf(() -> pupil.command("practice"))).isEqualTo(ErrorCode.FORBIDDEN);
    }

    @Test
    void aSittingGoesOnAfterADoubleTapAndARestartAndShowsNoOtherChild() {
        teacher.command("assign", "list", "en-1");
        practising("p2");
        Person pupil = practising("p1");
        spellRight(pupil);
        String table = pupil.tableId();
        playground.restart();
        JsonNode room = pupil.command("practice");
        assertThat(List.of(pupil.tableId(), pupil.table().at("/state/number").asInt()))
                .containsExactly(table, 2);
        assertThat(Json.each(room.get("members"), "id")).containsExactly(pupil.id());
        assertThat(room.at("/lesson/assignments")).isEmpty();
    }

    @Test
    void practiceIsInTheProgressAndInNoLessonsReport() {
        teacher.command("assign", "list", "en-1");
        Map<String, String> missed = new HashMap<>();
        for (int number = 1; number <= 6; number++) {
            Person pupil = practising("p" + number);
            missed.put("p" + number, wordOf(pupil));
            spell(pupil, "zzz");
            spellRight(pupil);
        }
        ProgressView before = progress();
        teacher.command("open-lesson");

        assertThat(progress()).isEqualTo(before);
        assertThat(before.pupils()).hasSize(6).allSatisfy(pupil -> {
            assertThat(pupil.practice().sittings()).isOne();
            assertThat(pupil.words())
                    .extracting("word", "attempts", "firstTry", "misspellings")
                    .containsExactly(tuple(missed.get(pupil.id()), 1, 0, List.of("zzz")));
        });
        assertThat(teacher.room().get("tables")).isEmpty();
        assertThat(Playground.get(new ReportService().report(teacher.visit(), null))
                        .pupils())
                .allMatch(row -> row.games().isEmpty());
    }

    @Test
    void weeksOfPracticeLoseNoTryAndHoldLittleInMemory() {
        teacher.command("assign", "list", "en-1");
        int spelt = 0;
        Person pupil = scan("p1");
        for (int sitting = 0; sitting < 40; sitting++) {
            pupil.command("practice");
            for (; pupil.table().get("result").isNull(); spelt++) {
                spellRight(pupil);
            }
        }
        assertThat(spelt).isGreaterThan(300);
        assertThat(of("p1").words().stream()
                        .mapToInt(ProgressView.WordProgress::firstTry)
                        .sum())
                .isEqualTo(spelt);
        assertThat(of("p1").practice().sittings()).isEqualTo(40);
        assertThat(HostAccess.of(teacher.visit())
                        .room()
                        .records()
                        .all(RecordKind.PROGRESS)
                        .get("p1")
                        .history()
                        .size())
                .isLessThan(120);
    }

    @Test
    void aMissedWordComesBackAtGrowingIntervalsUntilItIsKnown() {
        teacher.command("assign", "list", "en-1");
        Person pupil = practising("p1");
        String missed = wordOf(pupil);
        spell(pupil, "zzz");
        finishSitting(pupil);
        teacher.command("assign", "list", "en-2");

        List<String> timeline = new ArrayList<>();
        for (int day = 1; day <= 5; day++) {
            playground.time.jump(Duration.ofSeconds(DAY));
            boolean due = HostAccess.of(teacher.visit())
                    .room()
                    .records()
                    .all(RecordKind.PROGRESS)
                    .get("p1")
                    .currentVocabulary()
                    .asOf(playground.time.now())
                    .stream()
                    .anyMatch(word -> word.word().equals(missed) && word.due());
            boolean met = false;
            for (int sitting = 0; sitting < 6 && !met; sitting++) {
                pupil.command("practice");
                met = finishSitting(pupil).contains(missed);
            }
            assertThat(met).as("day %d", day).isEqualTo(due);
            timeline.add(met ? "met" : "-");
        }
        assertThat(timeline).containsExactly("met", "met", "-", "-", "met");
    }

    @Test
    void aPlanSeatsAPupilWhoIsWaitingAndNotOneWhoIsPractising() {
        teacher.command("assign", "list", "en-1");
        teacher.command("plan", "game", "uno");
        practising("p1");
        Person waiting = scan("p2");

        JsonNode room = teacher.command("start-plan");

        assertThat(room.get("tables")).hasSize(1);
        assertThat(Json.each(room.get("members"), "id")).containsExactly(teacher.id(), waiting.id());
        assertThat(room.at("/tables/0/members")).hasSize(1);
    }

    @Test
    void aPupilWhoClosedHerPracticeJustBeforeThePlanStaysOutUntilSheIsBack() {
        teacher.command("assign", "list", "en-1");
        teacher.command("plan", "game", "uno");
        Person atHome = practising("p1");
        atHome.visit().disconnect(atHome.tab());

        teacher.command("start-plan");
        playground.time.advanceSeconds(3);

        assertThat(Json.each(teacher.room().get("members"), "id")).containsExactly(teacher.id());
        assertThat(teacher.room().get("tables")).isEmpty();

        atHome.connect();
        playground.time.advanceSeconds(3);
        assertThat(atHome.table().get("game").asString()).isEqualTo("uno");
    }

    @Test
    void aMergeMovesPracticeAndADeletionErasesIt() {
        teacher.command("assign", "list", "en-1");
        int words = finishSitting(practising("p1")).size();
        teacher.command("open-lesson");
        teacher.command("merge", "pupil", "p1", "into", "p2");
        assertThat(of("p2").words()).hasSize(words);
        assertThat(of("p2").practice().sittings()).isEqualTo(1);
        assertThat(practiceTotals()).containsExactly("p2");

        teacher.command("forget", "pupil", "p2");
        assertThat(practiceTotals()).isEmpty();
        assertThat(Stream.of("p1", "p2"))
                .allMatch(id -> Playground.get(
                                HostAccess.of(teacher.visit()).cold().read(PracticeLog.RECORDS, id))
                        .isEmpty());
    }

    private List<String> practiceTotals() {
        return Playground.get(HostAccess.of(teacher.visit()).cold().ids(Totals.OF_PRACTICE));
    }

    private Person scan(String pupil) {
        return playground.scanCard(teacher, pupil).connect();
    }

    private Person practising(String id) {
        Person pupil = scan(id);
        pupil.command("practice");
        return pupil;
    }

    private static String listOf(Person pupil) {
        return pupil.table().at("/options/words").asString();
    }

    private static String wordOf(Person pupil) {
        return pupil.table().at("/state/say").asString();
    }

    private static List<String> finishSitting(Person pupil) {
        List<String> words = new ArrayList<>();
        while (pupil.table().get("result").isNull()) {
            words.add(wordOf(pupil));
            spellRight(pupil);
        }
        return words;
    }

    private static void spellRight(Person pupil) {
        spell(pupil, wordOf(pupil));
    }

    private static void spell(Person pupil, String word) {
        pupil.move(Guest.moveBody(pupil.table(), Json.of("type", "spell", "word", word)));
    }

    private ProgressView progress() {
        return Playground.get(new ReportService().progress(teacher.visit()));
    }

    private ProgressView.PupilProgress of(String pupil) {
        return progress().pupils().stream()
                .filter(each -> each.id().equals(pupil))
                .findFirst()
                .orElseThrow();
    }
}
