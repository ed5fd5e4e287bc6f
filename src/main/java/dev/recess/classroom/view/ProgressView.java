package dev.recess.classroom.view;

import dev.recess.base.Named;
import java.time.Instant;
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

    /** How often a pupil has played between lessons, and when they last did. */
    public record Practised(int sittings, @Nullable Instant lastAt) {

        static final Practised NEVER = new Practised(0, null);

        Practised plus(Practised other) {
            boolean later = lastAt == null || (other.lastAt != null && other.lastAt.isAfter(lastAt));
            return new Practised(sittings + other.sittings, later ? other.lastAt : lastAt);
        }
    }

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
