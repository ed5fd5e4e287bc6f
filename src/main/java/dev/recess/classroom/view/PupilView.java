package dev.recess.classroom.view;

import dev.recess.classroom.Roster;
import dev.recess.classroom.progress.ClassTally;
import dev.recess.classroom.progress.LatestResult;
import dev.recess.classroom.progress.Practised;
import dev.recess.classroom.progress.WordTally;
import dev.recess.game.Attempt;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One pupil's words with their lists and dates, for the teacher alone.
 *
 * @param complete as in {@link ProgressView}
 */
public record PupilView(
        String id, String name, @Nullable String group, Practised practice, List<DatedWord> words, boolean complete) {

    /**
     * As {@link ProgressView.WordProgress}, and:
     *
     * @param list the one in which the pupil first met it, or null if it was only ever typed
     * @param firstAt when that was, if known
     * @param latest how it went at {@code lastAt}
     * @param overruled what they wrote then, if the teacher overruled its mark in a test
     */
    public record DatedWord(
            String word,
            ProgressView.Stage stage,
            int attempts,
            int firstTry,
            int unrecorded,
            List<String> misspellings,
            Attempt.@Nullable Source list,
            @Nullable Instant firstAt,
            @Nullable Instant lastAt,
            LatestResult latest,
            @Nullable String overruled) {

        static DatedWord of(String word, WordTally tally) {
            return new DatedWord(
                    word,
                    ProgressView.Stage.of(tally),
                    tally.attempts(),
                    tally.firstTry(),
                    tally.unrecorded(),
                    tally.misspelt(),
                    tally.first().list(),
                    instant(tally.first().at()),
                    instant(tally.last().at()),
                    tally.last().result(),
                    tally.last().overruled().isEmpty() ? null : tally.last().overruled());
        }
    }

    /** The chosen ones among the pupils of {@link ProgressView}, in the same order. */
    public static List<PupilView> of(Roster roster, ClassTally tally, Predicate<String> chosen) {
        TalliedClass all = new TalliedClass(roster, tally);
        return all.pupils().stream()
                .filter(pupil -> chosen.test(pupil.id()))
                .map(pupil -> new PupilView(
                        pupil.id(),
                        pupil.name(),
                        pupil.group(),
                        pupil.practice(),
                        all.words(pupil, DatedWord::of),
                        tally.complete()))
                .toList();
    }

    static @Nullable Instant instant(long millis) {
        return millis == 0 ? null : Instant.ofEpochMilli(millis);
    }
}
