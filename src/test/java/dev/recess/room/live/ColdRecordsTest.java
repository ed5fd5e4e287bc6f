package dev.recess.room.live;

import static dev.recess.room.live.Playground.get;
import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.AdditionalAnswers.delegatesTo;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.atLeast;
import static org.mockito.Mockito.clearInvocations;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;

import dev.recess.base.ErrorCode;
import dev.recess.classroom.Report;
import dev.recess.classroom.live.ReportService;
import dev.recess.classroom.view.ReportView;
import dev.recess.game.WordList;
import dev.recess.results.History;
import dev.recess.results.Scorecard;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.RoomStore;
import dev.recess.room.view.LessonView;
import dev.recess.room.view.ListSummary;
import dev.recess.room.view.View;
import dev.recess.store.MemoryStore;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mockito.ArgumentCaptor;

/** Word lists and filed reports stay in the store until they are needed. */
class ColdRecordsTest {

    private final MemoryStore real = new MemoryStore(Playground.WEIGHER);
    private final RoomStore store = mock(RoomStore.class, delegatesTo(real));
    private final Playground playground = new Playground(store, Runnable::run);
    private final WordListService lists = new WordListService();
    private final ReportService reports = new ReportService();
    private final Person teacher = playground.teacher();

    @Test
    void aClassOpensInItsTwoHundredthLessonAsInItsSecond() {
        teacher.command("roster", "students", List.of(Json.of("first", "Al")));
        lessonWithAl();
        long second = bytesOnceReopened();

        get(lists.add(teacher.visit(), list(5_000, "garden"), null));
        for (int lesson = 2; lesson < 200; lesson++) {
            lessonWithAl();
        }
        clearInvocations(store);
        // Its numbers have more digits by now.
        assertThat(bytesOnceReopened()).isBetween(second, second + 64);
        verify(store, never()).read(any(), any());
        verify(store, never()).names(any(), any());
        assertThat(playground.rooms().cachedRecordBytes()).isZero();
        assertThat(report(null).lessons()).hasSize(200);
        assertThat(report(7).pupils()).map(ReportView.PupilResults::name).containsExactly("Al");
    }

    @Test
    void onlyTheLastTwoHundredReportsAreKept() {
        teacher.command("roster", "students", List.of(Json.of("first", "Al")));
        for (int lesson = 1; lesson <= 203; lesson++) {
            lessonWithAl();
        }
        assertThat(real.names(teacher.admission().room(), "report/").join())
                .hasSize(200)
                .contains("report/4");
        assertThat(refusalOf(() -> report(3))).isEqualTo(ErrorCode.INVALID_REQUEST);
    }

    @Test
    void thePodiumOfAnEndedLessonOutlivesARestart() {
        Person pupil = playground.pupils(teacher, 1).get(0);
        win(pupil);
        teacher.command("end-lesson");
        assertThat(podium()).hasSize(1);
        playground.restart();
        assertThat(podium()).hasSize(1);
        teacher.command("forget", "pupil", pupil.id());
        assertThat(podium()).isEmpty();
    }

    @Test
    void aListIsReadOnceAndAgainOnlyAfterItHasChanged() {
        String id = get(lists.add(teacher.visit(), list(1, "garden"), null)).id();
        List<Person> pupils = playground.pupils(teacher, 4);
        clearInvocations(store);
        teacher.command("start", "game", "scramble", "options", Json.of("words", id));
        assertThat(offers(pupils)).containsOnly("garden");
        verify(store).read(any(), eq("list/" + id));

        get(lists.replace(
                teacher.visit(),
                new WordList(id, "Week 2", "en", list(1, "window").entries()),
                null));
        teacher.command("start", "game", "scramble", "options", Json.of("words", id));
        assertThat(offers(pupils)).containsOnly("window");
        assertThat(get(lists.all(teacher.visit()))).map(ListSummary::name).containsExactly("Week 2");
    }

    @Test
    void aListThatAnotherNodeReplacedIsNotDealtFromTheCache() {
        ManualTimers time = new ManualTimers();
        SharedMemory shared = new SharedMemory(time);
        Person here =
                new Playground(shared, Runnable::run, time, 1).friends("Mia").get(0);
        Person there = new Person(new Playground(shared.anotherNode(), Runnable::run, time, 2), here.admission());
        String id = get(lists.add(here.visit(), list(1, "garden"), null)).id();
        here.command("start", "game", "scramble", "options", Json.of("words", id));

        get(lists.replace(
                there.visit(),
                new WordList(id, "Week 2", "en", list(1, "window").entries()),
                null));
        here.command("start", "game", "scramble", "options", Json.of("words", id));
        assertThat(offers(List.of(here))).containsOnly("window");
        get(lists.delete(there.visit(), id, null));
        assertThat(refusalOf(() -> get(lists.read(here.visit(), id)))).isEqualTo(ErrorCode.INVALID_REQUEST);
    }

    @Test
    void aListLargerThanTheCacheIsStillPlayed() {
        playground.cacheBytes = 4_096;
        playground.restart();
        String id = get(lists.add(teacher.visit(), list(2_000, "garden"), null)).id();
        List<Person> pupils = playground.pupils(teacher, 2);
        teacher.command("start", "game", "scramble", "options", Json.of("words", id));
        assertThat(offers(pupils)).containsOnly("garden");
        assertThat(playground.rooms().cachedRecordBytes()).isLessThanOrEqualTo(4_096);
    }

    @Test
    void aDeletedRoomLeavesNothingInMemory() {
        get(lists.read(
                teacher.visit(),
                get(lists.add(teacher.visit(), list(9, "garden"), null)).id()));
        assertThat(playground.rooms().cachedRecordBytes()).isPositive();
        get(teacher.visit().deleteRoom());
        playground.time.advanceSeconds(2);
        assertThat(playground.rooms().cachedRecordBytes()).isZero();
        assertThat(playground.rooms().roomBytes()).isZero();
    }

    @Test
    void aPupilIsForgottenInManyLargeReportsAFewAtATime() {
        Map<String, Integer> words = IntStream.range(0, 2_000).boxed().collect(Collectors.toMap(n -> "w" + n, n -> 1));
        History card = new History(new Scorecard(1, 0, words, Map.of()), List.of());
        List<Report.Row> rows =
                List.of(new Report.Row("p1", "Al", "", false, card), new Report.Row("p2", "Bo", "", false, card));
        for (int lesson = 2; lesson <= 21; lesson++) {
            Report report = new Report(lesson, 0, 1L, rows);
            get(HostAccess.of(teacher.visit())
                    .change(null, (room, host, work) -> room.writing(Report.RECORDS, "" + report.lesson(), report)));
        }
        clearInvocations(store);
        teacher.command("forget", "pupil", "p1");

        ArgumentCaptor<Change> changes = ArgumentCaptor.forClass(Change.class);
        verify(store, atLeast(5)).save(changes.capture());
        assertThat(changes.getAllValues()).allMatch(change -> change.written().size() <= 4);
        for (int lesson = 2; lesson <= 21; lesson++) {
            assertThat(report(lesson).pupils())
                    .map(ReportView.PupilResults::name)
                    .containsExactly("Bo");
        }
    }

    @Test
    void joiningAndLeavingInALoopFillsNeitherTheReportNorThePodium() {
        Person pupil = playground.pupils(teacher, 1).get(0);
        int won = win(pupil) + win(pupil);
        pupil.command("leave");
        for (int visit = 0; visit < 240; visit++) {
            Person visitor = teacher.invite();
            visitor.playAnyMove();
            if (visitor.table().get("result").isNull()) {
                visitor.command("end", "table", visitor.tableId());
            }
            visitor.command("leave");
        }
        assertThat(report(null).pupils())
                .hasSize(100)
                .anyMatch(row -> row.id().equals(pupil.id()) && row.played() == won);
        assertThat(podium()).map(LessonView.TopPupil::won).containsExactly(2);
    }

    /** Plays until the pupil has won once more, and gives the number of games that it took. */
    private int win(Person pupil) {
        int games = 0;
        int before = pupil.self().get("won").asInt();
        while (pupil.self().get("won").asInt() == before) {
            teacher.command(
                    "start", "game", "rps", "options", Json.of("opponent", "random", "wins", 1, "countdown", 0));
            playground.playOut(pupil, List.of(pupil));
            games++;
        }
        return games;
    }

    private void lessonWithAl() {
        teacher.command("show-roster");
        teacher.invite("pupil", "p1");
        teacher.command("end-lesson");
        teacher.command("open-lesson");
    }

    private long bytesOnceReopened() {
        // A host remembers her last eight commands, so fill them up.
        IntStream.range(0, 8).forEach(n -> teacher.send(Json.of("id", "same-length-" + n, "type", "unlock")));
        playground.restart();
        teacher.room();
        return playground.rooms().roomBytes();
    }

    private ReportView report(Integer lesson) {
        return get(reports.report(teacher.visit(), lesson));
    }

    private List<LessonView.TopPupil> podium() {
        List<View> views = teacher.visit().views();
        return ((LessonView) views.get(views.size() - 1)).top();
    }

    private static List<String> offers(List<Person> players) {
        List<String> words = players.stream()
                .flatMap(player -> player.table().at("/state/offers").valueStream())
                .map(offer -> offer.get("word").asString())
                .toList();
        assertThat(words).isNotEmpty();
        return words;
    }

    private static WordList list(int size, String word) {
        return new WordList("", "Week 1", "en", Collections.nCopies(size, new WordList.Entry(word, "A hint")));
    }
}
