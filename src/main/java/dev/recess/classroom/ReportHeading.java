package dev.recess.classroom;

import dev.recess.room.slow.Summarizer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a listing needs of a report.
 *
 * @param pupils the ids of its rows
 * @param words how many games and words its rows have in all, which is most of its size
 */
public record ReportHeading(
        int lesson, long openedAt, @Nullable Long endedAt, List<String> pupils, int words) {

    public static final Summarizer<Report, ReportHeading> LISTING = new Summarizer<>(Report.RECORDS, ReportHeading::of);

    public static ReportHeading of(Report report) {
        return new ReportHeading(
                report.lesson(),
                report.openedAt(),
                report.endedAt(),
                report.rows().stream().map(Report.Row::pupil).toList(),
                report.rows().stream().mapToInt(row -> row.history().size()).sum());
    }
}
