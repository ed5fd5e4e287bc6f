package dev.recess.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.spy;

import dev.recess.base.Fields;
import dev.recess.base.UnreadableData;
import dev.recess.classroom.live.ReportService;
import dev.recess.classroom.progress.ClassTally;
import dev.recess.classroom.progress.Totals;
import dev.recess.classroom.view.GridView;
import dev.recess.classroom.view.PupilView;
import dev.recess.game.Attempt;
import dev.recess.results.History;
import dev.recess.results.PlayedGame;
import dev.recess.results.Scorecard;
import dev.recess.results.Vocabulary;
import dev.recess.room.Room;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.MemberSession;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.saving.RoomStore;
import dev.recess.room.slow.ColdRecords;
import dev.recess.store.MemoryStore;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The grid, and the saved totals behind it. They must always say what the reports themselves add up to. */
class ProgressTest {

    private static final long HOUR = Duration.ofHours(1).toMillis();

    private final RoomStore store = spy(new MemoryStore(Playground.WEIGHER));
    private final Playground playground = new Playground(store, Runnable::run);
    private final Person teacher = playground.teacher();
    private final ReportService service = new ReportService();
    private final List<String> partsRead = new ArrayList<>();
    private final Set<String> damaged = new HashSet<>();
    private final Random random = new Random(1);

    private Runnable beforeRead = () -> {};

    @BeforeEach
    void aClassOfThree() {
        teacher.command(
                "roster",
                "students",
                Stream.of("Al", "Bo", "Cy").map(name -> Map.of("first", name)).toList());
        teacher.command("end-lesson");
        doAnswer(call -> {
                    String name = call.getArgument(1);
                    partsRead.add(name);
                    beforeRead.run();
                    return damaged.contains(name)
                            ? CompletableFuture.failedFuture(new UnreadableData(name, true))
                            : call.callRealMethod();
                })
                .when(store)
                .read(any(), any());
    }

    @Test
    void aCellIsTheLatestResultAndAWordCopiedAfterAMissIsNotRightAtOnce() {
        long at = playground.time.now();
        file(Map.of("p1", List.of(missed("cat", at, "kat"), right("dog", at), missed("hen", at, "hn", "han"))));
        file(Map.of(
                "p1", List.of(right("cat", at + HOUR), solved("dog", at + HOUR, "dogg"), right("dog", at + HOUR + 1)),
                "p2", List.of(right("hen", at + HOUR))));

        GridView grid = Playground.get(service.grid(teacher.visit()));

        assertThat(grid.words())
                .extracting("word", "list.name", "firstAt")
                .containsExactly(
                        tuple("cat", "Week 1", Instant.ofEpochMilli(at)),
                        tuple("dog", "Week 1", Instant.ofEpochMilli(at)),
                        tuple("hen", "Week 1", Instant.ofEpochMilli(at)));
        assertThat(grid.pupils())
                .extracting("name", "latest", "wrote")
                .containsExactly(
                        tuple(
                                "Al",
                                Map.of("first-try", List.of(0), "after-tries", List.of(1), "missed", List.of(2)),
                                Map.of("hen", "han")),
                        tuple("Bo", Map.of("first-try", List.of(2)), Map.of()),
                        tuple("Cy", Map.of(), Map.of()));
    }

    @Test
    void afterLessonsAndPracticeAFreshServerReadsNoReportButTheLastAndNoLog() {
        teacher.command("assign", "list", "en-1");
        for (int day = 0; day < 12; day++) {
            playground.time.jump(Duration.ofDays(1));
            Person atHome = playground.scanCard(teacher, "p2").connect();
            atHome.command("practice");
            spellOne(atHome);
            teacher.command("open-lesson");
            Person pupil = playground.scanCard(teacher, "p1").connect();
            teacher.command("start", "game", "spelling");
            spellOne(pupil);
            teacher.command("end-lesson");
        }

        assertThat(sourcesReadAfterRestart()).containsExactly("report/13");
        assertThat(pupils())
                .isEqualTo(fromTheReports())
                .extracting("practice.sittings")
                .containsExactly(0, 12, 0);
    }

    @Test
    void reportsWithoutTotalsAreSummedOnce() {
        fileRandomLessons(25);

        assertThat(sourcesReadAfterRestart()).hasSize(25);
        assertThat(sourcesReadAfterRestart()).isEmpty();
        assertThat(pupils()).isEqualTo(fromTheReports());
    }

    @ParameterizedTest
    @ValueSource(strings = {"merge", "identify", "forget", "move-games"})
    void aCorrectionShowsAtOnceAndLeavesNoTraceInTheTotals(String command) {
        fileRandomLessons(25);
        List<PupilView> before = pupils();

        switch (command) {
            case "identify" -> teacher.command(command, "member", "m900", "pupil", "p3");
            case "move-games" -> teacher.command(command, "lesson", 7, "pupil", "p1", "member", "m-p1", "into", "p3");
            default -> teacher.command(command, "pupil", "p1", "into", "p3");
        }

        assertThat(Playground.get(cold().ids(Totals.OF_LESSONS)))
                .isEqualTo(command.equals("move-games") ? List.of("11", "21") : List.of());
        assertThat(pupils()).isEqualTo(fromTheReports()).isNotEqualTo(before);
        assertThat(sourcesReadAfterRestart()).isEmpty();
    }

    @Test
    void aReportThatIsDeletedForItsAgeLeavesTheTotals() {
        file(Map.of("p1", List.of(right("oldest", playground.time.now()))));
        fileRandomLessons(198);
        teacher.command("open-lesson");
        teacher.command("end-lesson");
        assertThat(pupils().get(0).words()).extracting("word").contains("oldest");

        teacher.command("open-lesson");
        teacher.command("end-lesson");

        assertThat(pupils()).isEqualTo(fromTheReports());
        assertThat(pupils().get(0).words()).extracting("word").doesNotContain("oldest");
    }

    @Test
    void damagedTotalsCostOnlyTimeAndDoNotKeepALessonFromOpening() {
        fileRandomLessons(15);
        List<PupilView> before = pupils();
        Totals garbled = new Totals(
                List.of(2, 3, 4, 5, 6, 7, 8, 9, 10),
                true,
                List.of(),
                List.of(new Totals.Row("p1", "Al", "3 cat1 ", 0, null)));
        change(room -> room.writing(Totals.OF_LESSONS, "1", garbled));
        damaged.add("totals/11");
        playground.restart();

        assertThat(pupils()).isEqualTo(before);
        assertThat(teacher.command("open-lesson").at("/lesson/open").asBoolean())
                .isTrue();
        damaged.clear();
        assertThat(pupils()).isEqualTo(before);
    }

    @Test
    void aReportThatIsDamagedAfterItWasSummedCountsUntilAPupilIsMerged() {
        file(Map.of("p2", List.of(right("lost", playground.time.now()))));
        IntStream.range(0, 2).forEach(lesson -> file(Map.of("p1", List.of(right("cat", playground.time.now())))));
        List<PupilView> before = pupils();
        damaged.add("report/2");
        playground.restart();
        assertThat(pupils()).isEqualTo(before);

        teacher.command("merge", "pupil", "p2", "into", "p3");

        assertThat(pupils()).extracting("id", "complete").containsExactly(tuple("p1", false), tuple("p3", false));
    }

    @Test
    void aPupilWhoIsDeletedDuringTheCountIsNotSavedInItsTotals() {
        fileRandomLessons(15);
        AtomicInteger reads = new AtomicInteger();
        playground.restart();
        MemberSession session = teacher.visit();
        List<CompletableFuture<?>> deletion = new ArrayList<>();
        beforeRead = () -> {
            if (reads.incrementAndGet() == 10) {
                deletion.add(session.command(new Fields(Map.of("id", "x", "type", "forget", "pupil", "p1")), null));
            }
        };

        pupils();
        Playground.get(deletion.get(0));
        playground.restart();

        assertThat(pupils()).isEqualTo(fromTheReports()).extracting("id").doesNotContain("p1");
    }

    @Test
    void theGridAndTheChoiceOfWordsAgreeOnWhatIsKnownHoweverTheAttemptsAreGrouped() {
        Set<Boolean> seen = new HashSet<>();
        for (int trial = 0; trial < 500; trial++) {
            List<PlayedGame> games = new ArrayList<>();
            long at = 1_000 * 24 * HOUR;
            for (int count = random.nextInt(1, 25); games.size() < count; ) {
                at += random.nextInt(1, 15) * HOUR;
                games.add(game("p1", List.of(random.nextInt(8) > 0 ? right("cat", at) : missed("cat", at, "kat"))));
            }
            boolean known = Vocabulary.EMPTY.after(games).asOf(at).get(0).known();
            Collections.shuffle(games, random);
            ClassTally tally = ClassTally.ofAnyone();
            int half = games.size() / 2;
            for (List<PlayedGame> some : List.of(games.subList(0, half), games.subList(half, games.size()))) {
                Totals.of(ClassTally.ofAnyone().addPractice("p1", new History(Scorecard.BLANK, some)), List.of())
                        .addTo(tally);
            }

            assertThat(tally.people().get("p1").words().get("cat").known())
                    .as("%s", games)
                    .isEqualTo(known);
            seen.add(known);
        }
        assertThat(seen).hasSize(2);
    }

    private List<PupilView> pupils() {
        return Playground.get(service.pupils(teacher.visit()));
    }

    /** What every report and log adds up to, with no totals. */
    private List<PupilView> fromTheReports() {
        Roster roster = Roster.of(HostAccess.of(teacher.visit()).room());
        ClassTally tally = new ClassTally(roster);
        List<String> reports = new ArrayList<>(Playground.get(cold().ids(Report.RECORDS)));
        Collections.reverse(reports);
        Playground.get(cold().scan(Report.RECORDS, reports, tally::add));
        for (String id : Playground.get(cold().ids(PracticeLog.RECORDS))) {
            Playground.get(cold().scan(PracticeLog.RECORDS, List.of(id), log -> tally.addPractice(id, log.history())));
        }
        return PupilView.of(roster, tally, id -> true);
    }

    private List<String> sourcesReadAfterRestart() {
        playground.restart();
        teacher.room();
        partsRead.clear();
        pupils();
        return partsRead.stream().filter(name -> !name.contains("totals/")).toList();
    }

    private ColdRecords cold() {
        return HostAccess.of(teacher.visit()).cold();
    }

    private void fileRandomLessons(int lessons) {
        for (int lesson = 0; lesson < lessons; lesson++) {
            long at = playground.time.now() - (lessons - lesson) * 20 * HOUR;
            Map<String, List<Attempt>> words = new HashMap<>();
            for (String pupil : List.of("p1", "p2", "m900")) {
                words.put(
                        pupil,
                        Stream.of("cat", "ice cream", "éclair", "w" + lesson)
                                .map(word -> random.nextInt(3) > 0
                                        ? right(word, at)
                                        : missed(word, at, "1 \t🙂" + random.nextInt(30), ""))
                                .toList());
            }
            file(words);
        }
    }

    /** Writes the next lesson's report straight into the store, which leaves it without totals. */
    private void file(Map<String, List<Attempt>> words) {
        change(room -> {
            int number = Lesson.of(room).number() + 1;
            long now = playground.time.now();
            List<Report.Row> rows = words.entrySet().stream()
                    .map(each -> new Report.Row(
                            each.getKey(),
                            each.getKey(),
                            "🦊",
                            false,
                            History.EMPTY.plus(game(each.getKey(), each.getValue()))))
                    .toList();
            return room.with(Lesson.of(room).next(now).ended())
                    .writing(Report.RECORDS, String.valueOf(number), new Report(number, now, now, rows));
        });
    }

    private void change(UnaryOperator<Room> change) {
        Playground.get(HostAccess.of(teacher.visit()).change(null, (room, host, work) -> change.apply(room)));
    }

    private static void spellOne(Person pupil) {
        for (String word : List.of("zzz", pupil.table().at("/state/say").asString())) {
            pupil.move(Guest.moveBody(pupil.table(), Json.of("type", "spell", "word", word)));
        }
    }

    private static PlayedGame game(String pupil, List<Attempt> words) {
        return new PlayedGame("m-" + pupil, "spelling", words.get(0).at(), PlayedGame.Outcome.PLAYED, words, null);
    }

    private static Attempt right(String word, long at) {
        return solved(word, at);
    }

    private static Attempt solved(String word, long at, String... wrong) {
        return new Attempt(1, word, new Attempt.Source("l1", "Week 1"), at, List.of(wrong), Attempt.Outcome.SOLVED);
    }

    private static Attempt missed(String word, long at, String... wrong) {
        return new Attempt(1, word, new Attempt.Source("l1", "Week 1"), at, List.of(wrong), Attempt.Outcome.MISSED);
    }
}
