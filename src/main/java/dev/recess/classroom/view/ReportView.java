package dev.recess.classroom.view;

import dev.recess.classroom.Report;
import dev.recess.classroom.ReportHeading;
import dev.recess.game.Attempt;
import dev.recess.results.PlayedGame;
import dev.recess.results.Scorecard;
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

            return new LessonSummary(
                    report.lesson(),
                    Instant.ofEpochMilli(report.openedAt()),
                    instant(report.endedAt()),
                    report.pupils().size());
        }
    }

    /**
     * @param solved how often each word was solved, at once or not
     * @param games oldest first, without those of which only the sums were kept
     */
    public record PupilResults(
            String id,
            String name,
            String avatar,
            int played,
            int won,
            Map<String, Integer> solved,
            Map<String, Integer> missed,
            List<GameResult> games) {

        public static PupilResults of(Report.Row row) {
            Scorecard card = row.scorecard();
            return new PupilResults(
                    row.pupil(),
                    row.name(),
                    row.avatar(),
                    card.played(),
                    card.won(),
                    card.solved(),
                    card.missed(),
                    row.history().games().stream().map(GameResult::of).toList());
        }

        public List<WordResult> words() {
            return games.stream().flatMap(game -> game.words().stream()).toList();
        }

        public int timesSolved() {
            return Scorecard.total(solved);
        }

        public int timesMissed() {
            return Scorecard.total(missed);
        }
    }

    /**
     * @param member who played it, which differs between children who used one name
     * @param at when the pupil last moved in it
     */
    public record GameResult(
            String game, String member, @Nullable Instant at, PlayedGame.Outcome outcome, List<WordResult> words) {

        static GameResult of(PlayedGame game) {
            return new GameResult(
                    game.game(),
                    game.member(),
                    instant(game.at()),
                    game.outcome(),
                    game.words().stream().map(WordResult::of).toList());
        }
    }

    /**
     * @param list null for a word that a player typed
     * @param misspellings every wrong try in order, or null if they were not recorded
     * @param test null unless it was the answer in a test
     */
    public record WordResult(
            String word,
            Attempt.@Nullable Source list,
            @Nullable Instant at,
            Attempt.Outcome outcome,
            boolean firstTry,
            @Nullable List<String> misspellings,
            Attempt.@Nullable TestAnswer test) {

        static WordResult of(Attempt attempt) {
            return new WordResult(
                    attempt.word(),
                    attempt.list(),
                    instant(attempt.at()),
                    attempt.outcome(),
                    attempt.rightAtOnce(),
                    attempt.misspellings(),
                    attempt.test());
        }
    }

    private static @Nullable Instant instant(@Nullable Long millis) {
        return millis == null ? null : Instant.ofEpochMilli(millis);
    }

    public static ReportView of(Report report, List<ReportHeading> lessons) {
        return new ReportView(
                report.lesson(),
                lessons.stream().map(LessonSummary::of).toList(),
                report.rows().stream().map(PupilResults::of).toList(),
                report.hardestWords());
    }
}
