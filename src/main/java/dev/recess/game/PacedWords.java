package dev.recess.game;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The words of a {@link PacedGame}'s round. They are copied from their list, so that a change to it disturbs nothing. */
public record PacedWords(Heading heading, List<Cue> cues) {

    /**
     * What is the same for every word.
     *
     * @param test the test's id, or null in a warm-up
     * @param language a BCP 47 tag
     * @param alphabet the on-screen keys, where there are no tiles
     */
    public record Heading(
            TogetherKind kind,
            @Nullable Integer test,
            Attempt.Source list,
            String language,
            @Nullable List<String> alphabet) {}

    /**
     * One word, as everyone gets it.
     *
     * @param place its number in the whole test, which it keeps in a make-up of only some words
     * @param sentence to be spoken only, since it may hold the word
     * @param hint the sentence with the word blanked out
     */
    public record Cue(
            int place,
            String word,
            @Nullable String sentence,
            @Nullable String hint,
            @Nullable String picture,
            @Nullable List<String> tiles) {}

    /** @param number from 1 */
    public Cue cue(int number) {
        return cues.get(number - 1);
    }

    public PacedWords asTest(int id) {
        return new PacedWords(
                new Heading(heading.kind(), id, heading.list(), heading.language(), heading.alphabet()), cues);
    }

    public PacedWords keeping(Predicate<Cue> kept) {
        return new PacedWords(heading, cues.stream().filter(kept).toList());
    }
}
