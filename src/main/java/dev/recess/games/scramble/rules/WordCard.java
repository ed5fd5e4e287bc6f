package dev.recess.games.scramble.rules;

import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A word with what a duel must know about it.
 *
 * @param hint the word's clue, under the name that saved duels have
 * @param twins other words of its list that have the same letters
 * @param place its index in its list, or null for a typed word
 * @param seenBy the seats that have played it since they last used up the list
 * @param missedBy the seat that once missed it, and is to get it again
 */
public record WordCard(
        String word,
        @Nullable String hint,
        List<String> twins,
        @Nullable Integer place,
        List<Integer> seenBy,
        @Nullable Integer missedBy) {

    public static WordCard typed(String word) {
        return new WordCard(word, null, List.of(), null, List.of(), null);
    }

    boolean comesBackFor(int seat) {
        return missedBy != null && missedBy == seat;
    }

    /** Lowest for a word that is new to both, then for one that is at least new to the guesser. */
    static int staleness(IntPredicate seenBy, int guesser) {
        return (seenBy.test(guesser) ? 2 : 0) + (seenBy.test(1 - guesser) ? 1 : 0);
    }
}
