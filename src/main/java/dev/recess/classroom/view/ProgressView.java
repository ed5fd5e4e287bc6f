package dev.recess.classroom.view;

import dev.recess.base.Named;
import dev.recess.classroom.Roster;
import dev.recess.classroom.progress.ClassTally;
import dev.recess.classroom.progress.Practised;
import dev.recess.classroom.progress.WordTally;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every word that each pupil has met, over all lessons and practice, for the teacher alone.
 *
 * @param complete false if older words are left out to keep the answer small, or a damaged record is
 */
public record ProgressView(List<PupilProgress> pupils, boolean complete) {

    public record PupilProgress(
            String id, String name, @Nullable String group, Practised practice, List<WordProgress> words) {}

    /**
     * @param attempts how often the word was put to the pupil and they tried it
     * @param firstTry how many of those were right at once
     * @param unrecorded how many of those have no record of their tries, and so cannot count as right at once
     * @param misspellings the latest different ones, oldest first
     */
    public record WordProgress(
            String word, Stage stage, int attempts, int firstTry, int unrecorded, List<String> misspellings) {

        static WordProgress of(String word, WordTally tally) {
            return new WordProgress(
                    word, Stage.of(tally), tally.attempts(), tally.firstTry(), tally.unrecorded(), tally.misspelt());
        }
    }

    public enum Stage implements Named {
        LEARNING,
        KNOWN;

        static Stage of(WordTally tally) {
            return tally.known() ? KNOWN : LEARNING;
        }
    }

    /** Pupils and words are in alphabetical order. */
    public static ProgressView of(Roster roster, ClassTally tally) {
        TalliedClass all = new TalliedClass(roster, tally);
        return new ProgressView(
                all.pupils().stream()
                        .map(pupil -> new PupilProgress(
                                pupil.id(),
                                pupil.name(),
                                pupil.group(),
                                pupil.practice(),
                                all.words(pupil, WordProgress::of)))
                        .toList(),
                tally.complete());
    }
}
