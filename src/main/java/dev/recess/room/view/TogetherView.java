package dev.recess.room.view;

import dev.recess.game.Attempt;
import dev.recess.game.TogetherKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A warm-up or a test, for the teacher and the projector. It has the open word, since they say it, so no pupil may get it.
 *
 * @param test the test's id, or null in a warm-up
 * @param said how often the teacher has asked the projector to say a word
 * @param pupils how many are asked the current word, and are present or have answered it
 * @param words those that have been closed
 */
public record TogetherView(
        TogetherKind kind,
        @Nullable Integer test,
        boolean makeUp,
        boolean everyone,
        Attempt.Source list,
        String language,
        int number,
        int length,
        boolean open,
        int said,
        int pupils,
        int answered,
        String word,
        @Nullable String sentence,
        @Nullable String hint,
        @Nullable String picture,
        @Nullable List<String> tiles,
        List<RevealedWord> words) {

    /** @param right null in a test, whose marks are for the teacher alone */
    public record RevealedWord(
            int number,
            String word,
            @Nullable String picture,
            @Nullable List<String> tiles,
            int answered,
            @Nullable Integer right) {}
}
