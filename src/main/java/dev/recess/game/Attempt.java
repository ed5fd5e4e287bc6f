package dev.recess.game;

import dev.recess.base.Named;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One word that was put to a person, with all their own tries at it.
 *
 * @param number which of its round's words it was, from 1
 * @param list null for a word that a player typed
 * @param at the time of the last try, in milliseconds since 1970
 * @param misspellings the wrong tries in order. This and {@code at} are null for a word that was played under 0.1.0.
 */
public record Attempt(
        int number,
        String word,
        @Nullable Source list,
        @Nullable Long at,
        @Nullable List<String> misspellings,
        Outcome outcome) {

    /** In code points: more than the longest playable word. */
    private static final int LONGEST_MISSPELLING = 40;

    /** The list that a word came from, as it was named at the time. */
    public record Source(String id, String name) {}

    public enum Outcome implements Named {
        /** The person has tries left, or had when the round stopped or someone else took over. */
        UNFINISHED,
        SOLVED,
        MISSED
    }

    public static Attempt startingWith(WordTry first, long now) {
        return new Attempt(first.number(), first.word(), first.list(), now, List.of(), Outcome.UNFINISHED)
                .then(first, now);
    }

    public Attempt then(WordTry next, long now) {
        List<String> wrong = misspellings == null || next.text() == null || next.outcome() == Outcome.SOLVED
                ? misspellings
                : Stream.concat(misspellings.stream(), Stream.of(shortened(next.text())))
                        .toList();
        return new Attempt(number, word, list, now, wrong, next.outcome());
    }

    public boolean rightAtOnce() {
        return outcome == Outcome.SOLVED && misspellings != null && misspellings.isEmpty();
    }

    private static String shortened(String text) {
        int[] kept = text.codePoints().limit(LONGEST_MISSPELLING).toArray();
        return new String(kept, 0, kept.length);
    }
}
