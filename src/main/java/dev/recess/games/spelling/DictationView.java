package dev.recess.games.spelling;

import dev.recess.game.PacedWords;
import dev.recess.game.TogetherKind;
import dev.recess.games.spelling.rules.Dictation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A warm-up or a test as one viewer may know it. In a test, nothing here depends on the open word.
 *
 * @param asked false for a word that the pupil has answered before
 * @param say a warm-up's word, once it is closed
 * @param words those that have been closed at this table
 */
record DictationView(
        TogetherKind together,
        int number,
        int length,
        String language,
        boolean open,
        boolean asked,
        @Nullable String answer,
        @Nullable String say,
        @Nullable String hint,
        @Nullable String picture,
        @Nullable List<String> tiles,
        @Nullable List<String> alphabet,
        List<ClosedWord> words) {

    record ClosedWord(
            int number,
            @Nullable String word,
            @Nullable String picture,
            @Nullable String answer,
            @Nullable Boolean right) {}

    static DictationView of(Dictation dictation, @Nullable Integer seat) {
        PacedWords.Heading heading = dictation.heading();
        PacedWords.Cue cue = dictation.cue();
        boolean warmUp = heading.kind() == TogetherKind.WARM_UP;
        return new DictationView(
                heading.kind(),
                dictation.latest().number(),
                dictation.length(),
                heading.language(),
                dictation.open() && !dictation.finished(),
                dictation.asked(),
                seat == null ? null : dictation.latest().answer(),
                warmUp && !dictation.open() ? cue.word() : null,
                warmUp ? cue.hint() : null,
                warmUp ? cue.picture() : null,
                warmUp ? cue.tiles() : null,
                heading.alphabet(),
                seat == null
                        ? List.of()
                        : dictation.closed().stream()
                                .map(slot -> closed(slot, warmUp || (dictation.finished() && slot.answer() != null)))
                                .toList());
    }

    /** @param told false in a running test, and for a word that the pupil may yet take in a make-up */
    private static ClosedWord closed(Dictation.Slot slot, boolean told) {
        return new ClosedWord(
                slot.number(),
                told ? slot.word() : null,
                told ? slot.picture() : null,
                slot.answer(),
                (told && slot.answer() != null) ? slot.right() : null);
    }
}
