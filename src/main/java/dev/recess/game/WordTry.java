package dev.recess.game;

import org.jspecify.annotations.Nullable;

/**
 * One try at a word, as its game judges it.
 *
 * @param number which of the round's words this is, from 1
 * @param list null for a word that a player typed
 * @param text what the player wrote, or null if they gave up
 * @param test the id of the test in which it was the answer, if any
 */
public record WordTry(
        int number,
        String word,
        Attempt.@Nullable Source list,
        @Nullable String text,
        Attempt.Outcome outcome,
        @Nullable Integer test) {

    /** A try outside any test. */
    public WordTry(
            int number, String word, Attempt.@Nullable Source list, @Nullable String text, Attempt.Outcome outcome) {
        this(number, word, list, text, outcome, null);
    }
}
