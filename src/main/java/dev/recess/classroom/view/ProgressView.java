package dev.recess.classroom.view;

import dev.recess.base.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every word that each pupil has met, over all lessons, for the teacher alone.
 *
 * @param complete false if the oldest words are left out to keep the answer small, or a damaged report is
 */
public record ProgressView(List<PupilProgress> pupils, boolean complete) {

    public record PupilProgress(
            String id, String name, @Nullable String group, List<WordProgress> words) {}

    /**
     * @param attempts how often the word was put to the pupil and they tried it
     * @param firstTry how many of those were right at once
     * @param unrecorded how many of those have no record of their tries, and so cannot count as right at once
     * @param misspellings the latest different ones, oldest first
     */
    public record WordProgress(
            String word, Stage stage, int attempts, int firstTry, int unrecorded, List<String> misspellings) {}

    public enum Stage implements Named {
        LEARNING,
        KNOWN
    }
}
