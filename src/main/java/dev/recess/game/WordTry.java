package dev.recess.game;

import org.jspecify.annotations.Nullable;

/**
 * One try at a word, as its game judges it.
 *
 * @param number which of the round's words this is, from 1
 * @param list null for a word that a player typed
 * @param text what the player wrote, or null if they gave up
 */
public record WordTry(
        int number,
        String word,
        Attempt.@Nullable Source list,
        @Nullable String text,
        Attempt.Outcome outcome) {}
