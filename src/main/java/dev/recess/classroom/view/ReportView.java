package dev.recess.classroom.view;

import dev.recess.classroom.Report;
import dev.recess.classroom.ReportHeading;
import dev.recess.room.Scorecard;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One lesson's results, for the teacher alone.
 *
 * @param lessons every lesson that has a report, the newest first
 */
public record ReportView(
        int lesson, List<LessonSummary> lessons, List<PupilResults> pupils, List<Report.HardWord> hardestWords) {

    /** @param endedAt null while the lesson runs */
    public record LessonSummary(
            int lesson, Instant openedAt, @Nullable Instant endedAt, int pupils) {

        static LessonSummary of(ReportHeading report) {
            Instant ended = report.endedAt() == null ? null : Instant.ofEpochMilli(report.endedAt());
            return new LessonSummary(
                    report.lesson(),
                    Instant.ofEpochMilli(report.openedAt()),
                    ended,
                    report.pupils().size());
        }
    }

    /** Words are counted by how often they were solved or missed. */
    public record PupilResults(
            String id,
            String name,
            String avatar,
            int played,
            int won,
            Map<String, Integer> solved,
            Map<String, Integer> missed) {

        static PupilResults of(Report.Row row) {
            Scorecard card = row.scorecard();
            return new PupilResults(
                    row.pupil(), row.name(), row.avatar(), card.played(), card.won(), card.solved(), card.missed());
        }

        public int timesSolved() {
            return Scorecard.total(solved);
        }

        public int timesMissed() {
            return Scorecard.total(missed);
        }
    }

    public static ReportView of(Report report, List<ReportHeading> lessons) {
        return new ReportView(
                report.lesson(),
                lessons.stream().map(LessonSummary::of).toList(),
                report.rows().stream().map(PupilResults::of).toList(),
                report.hardestWords());
    }
}
