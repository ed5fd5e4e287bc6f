package dev.recess.classroom;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.game.Attempt;
import dev.recess.game.PacedWords;
import dev.recess.room.ColdKind;
import dev.recess.room.Plan;
import dev.recess.room.Room;
import dev.recess.room.slow.Summarizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The words of a test, kept for its marks and its make-ups. The answers are not here but in each pupil's record, so they
 * follow a pupil who is merged or forgotten.
 *
 * @param at when it began, in milliseconds since 1970
 * @param pupils the ids of those for whom it was set, or null for the whole class
 * @param lessons those whose reports may hold answers: its own, and then those of its make-ups
 */
public record TestPaper(
        long at, Plan plan, PacedWords words, @Nullable List<String> pupils, List<Integer> lessons) {

    /** By the test's id. */
    public static final ColdKind<TestPaper> RECORDS = new ColdKind<>("test/", TestPaper.class);

    public static final Summarizer<TestPaper, Summary> LISTING = new Summarizer<>(RECORDS, TestPaper::summary);

    public static final int MOST_KEPT = 100;

    /** A test's marks are read from the report of each lesson in which it was taken. */
    public static final int MOST_LESSONS = 12;

    /** What a listing needs of a test. */
    public record Summary(int id, int lesson, long at, Attempt.Source list, int length) {

        /** False once its lesson's report has been deleted, and its marks with it. */
        public boolean hasReport(Room room) {
            return lesson > Lesson.of(room).number() - Report.MOST_KEPT;
        }
    }

    public static Refusal noSuchTest() {
        return new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-test");
    }

    public int id() {
        return Objects.requireNonNull(words.heading().test());
    }

    public Summary summary() {
        return new Summary(
                id(), lessons.get(0), at, words.heading().list(), words.cues().size());
    }

    /** @param more pupils who take it now, though it may not have been set for them */
    public TestPaper takenIn(int lesson, Collection<String> more) {
        return new TestPaper(
                at,
                plan,
                words,
                pupils == null
                        ? null
                        : Stream.concat(pupils.stream(), more.stream())
                                .distinct()
                                .toList(),
                Stream.concat(lessons.stream(), Stream.of(lesson)).distinct().toList());
    }

    /** A pupil's answers to this test, by the place of their word. Of two to one word, as after a merge, the first counts. */
    public Map<Integer, Attempt> answersOf(String pupil, List<Report> reports) {
        return reports.stream()
                .flatMap(report -> report.row(pupil).stream())
                .flatMap(row -> row.history().words().stream())
                .filter(attempt -> attempt.inTest(id()))
                .sorted(Comparator.comparing(Attempt::at, Comparator.nullsFirst(Comparator.naturalOrder())))
                .collect(Collectors.toMap(Attempt::number, attempt -> attempt, (first, later) -> first));
    }

    /** Whether it was set for some pupils only, of whom this is one. */
    public boolean names(String pupil) {
        return pupils != null && pupils.contains(pupil);
    }

    /** @param heir who takes the pupil's place among those for whom it was set; null for nobody */
    public TestPaper replacing(String pupil, @Nullable String heir) {
        return pupils == null ? this : new TestPaper(at, plan, words, Together.replaced(pupils, pupil, heir), lessons);
    }

    public Room savedIn(Room room) {
        return room.writing(RECORDS, String.valueOf(id()), this);
    }
}
