package dev.recess.classroom.record;

import dev.recess.base.ErrorCode;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.classroom.Report;
import dev.recess.classroom.ReportHeading;
import dev.recess.classroom.Reports;
import dev.recess.classroom.TestPaper;
import dev.recess.classroom.Together;
import dev.recess.classroom.activity.PracticeLogs;
import dev.recess.game.Attempt;
import dev.recess.game.PacedRound;
import dev.recess.results.History;
import dev.recess.results.PlayedGame;
import dev.recess.results.Scorecard;
import dev.recess.room.Journals;
import dev.recess.room.Member;
import dev.recess.room.Progress;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.command.CommandContext;
import dev.recess.room.slow.ColdRecords;
import dev.recess.room.slow.SlowWork;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Files and reads a class's tests, and overrules their marks wherever the record has them. */
public final class TestRecords {

    /** @param word as the test has it */
    private record AttemptsAt(String pupil, String word) {}

    private record Naming(String pupil) {}

    private TestRecords() {}

    public static int nextId(SlowWork work) {
        return ids(work).max().orElse(0) + 1;
    }

    /** Files a new test, and deletes those that it pushes out. */
    public static Room add(Room before, TestPaper paper, SlowWork work) {
        Room room = paper.savedIn(before);
        for (int id : ids(work)
                .sorted()
                .limit(Math.max(0, ids(work).count() + 1 - TestPaper.MOST_KEPT))
                .toArray()) {
            room = room.deleting(TestPaper.RECORDS, String.valueOf(id));
        }
        return room;
    }

    /**
     * Takes a pupil's id out of the tests that were set for them, and out of the lesson's warm-up or test.
     *
     * @param heir who takes their place; null for nobody
     */
    static Room replacing(Room before, String pupil, @Nullable String heir, SlowWork work) {
        Room room = Together.replacing(before, pupil, heir);
        for (TestPaper paper : work.collect(
                new Naming(pupil),
                TestPaper.RECORDS,
                each -> each.names(pupil) ? List.of(each) : List.<TestPaper>of())) {
            room = paper.replacing(pupil, heir).savedIn(room);
        }
        return room;
    }

    /** The test that the {@code test} field names. */
    public static TestPaper named(CommandContext command) {
        String id = String.valueOf(command.fields().integer("test", 1, Integer.MAX_VALUE));
        TestPaper.Summary summary =
                command.work().listing(TestPaper.LISTING).readable().get(id);
        TestPaper paper = summary == null || !summary.hasReport(command.room())
                ? null
                : command.work().read(TestPaper.RECORDS, List.of(id)).get(id);
        if (paper == null) {
            throw TestPaper.noSuchTest();
        }
        return paper;
    }

    /** The reports that may hold a test's answers, that of the running lesson included. */
    public static List<Report> reports(CommandContext command, TestPaper paper) {
        return Stream.concat(filed(command, paper).stream(), Stream.of(Reports.running(command.room(), null)))
                .toList();
    }

    /** Gives a pupil's answer the teacher's mark. Refuses if there is no answer. */
    public static Room overrule(CommandContext command, TestPaper paper, String pupil, int place, boolean right) {
        if (!paper.answersOf(pupil, reports(command, paper)).containsKey(place)) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-answer");
        }
        UnaryOperator<Attempt> marking =
                attempt -> attempt.answers(paper.id(), place) ? attempt.marked(right) : attempt;
        Room room = inRunningLesson(command.room(), pupil, marking)
                .changingTables(table -> belongsTo(command.room(), table, pupil)
                        ? table.withRound(PacedRound.of(table.round()).marked(paper.id(), place, right))
                        : table);
        boolean wasFiled = false;
        for (Report report : filed(command, paper)) {
            if (paper.answersOf(pupil, List.of(report)).containsKey(place)) {
                wasFiled = true;
                room = room.writing(
                        Report.RECORDS, String.valueOf(report.lesson()), report.changingWords(pupil, marking));
            }
        }
        return wasFiled
                ? relearning(
                        room, new AttemptsAt(pupil, paper.words().cue(place).word()), marking, command.work())
                : room;
    }

    private static boolean belongsTo(Room room, Table table, String pupil) {
        Member member = room.members().findEvenIfRemoved(table.seats().get(0).member());
        return table.paced() && member != null && member.person().equals(pupil);
    }

    /** The vocabulary needs no correction for these, since it does not hold them yet. */
    private static Room inRunningLesson(Room before, String pupil, UnaryOperator<Attempt> marking) {
        Room room = Journals.changing(
                before, entry -> pupil.equals(Journals.personOf(before, entry)) ? entry.changingWords(marking) : entry);
        return changingProgress(
                room, pupil, progress -> progress.with(progress.history().changingWords(marking)));
    }

    /** A vocabulary keeps only where each word stands, so that is worked out again from all filed attempts at this one. */
    private static Room relearning(Room room, AttemptsAt wanted, UnaryOperator<Attempt> marking, SlowWork work) {
        List<PlayedGame> games = new ArrayList<>(work.collect(
                wanted,
                Report.RECORDS,
                report -> report.row(wanted.pupil()).stream()
                        .flatMap(row -> row.history().gamesWith(wanted.word()).stream())
                        .toList()));
        games.addAll(PracticeLogs.filed(wanted.pupil(), work).gamesWith(wanted.word()));
        // Adding one history to another puts the games in order of time.
        History all = History.EMPTY.plus(new History(Scorecard.BLANK, games)).changingWords(marking);
        return changingProgress(
                room,
                wanted.pupil(),
                progress -> progress.with(progress.vocabulary().relearning(all.games())));
    }

    private static Room changingProgress(Room room, String pupil, UnaryOperator<Progress> change) {
        Progress progress = room.records().all(RecordKind.PROGRESS).get(pupil);
        return progress == null
                ? room
                : room.changing(RecordKind.PROGRESS, all -> Maps.with(all, pupil, change.apply(progress)));
    }

    private static Collection<Report> filed(CommandContext command, TestPaper paper) {
        Set<String> readable =
                command.work().listing(ReportHeading.LISTING).readable().keySet();
        List<String> ids = paper.lessons().stream()
                .map(String::valueOf)
                .filter(readable::contains)
                .toList();
        return ids.isEmpty()
                ? List.of()
                : command.work().read(Report.RECORDS, ids).values();
    }

    private static IntStream ids(SlowWork work) {
        ColdRecords.Listing<TestPaper.Summary> all = work.listing(TestPaper.LISTING);
        return Stream.concat(all.readable().keySet().stream(), all.damaged().stream())
                .mapToInt(Integer::parseInt);
    }
}
