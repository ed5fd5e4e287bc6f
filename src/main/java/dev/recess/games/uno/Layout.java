package dev.recess.games.uno;

import java.util.Arrays;
import java.util.List;

/**
 * Where every card lies, as it is saved.
 *
 * @param clues for each seat, its {@link Clues}
 * @param bluff the +4 that is waiting for an answer was played from a hand with the current colour
 */
record Layout(List<Cards> hands, List<List<Long>> clues, Cards deck, Cards discard, Turn turn, boolean bluff) {

    int seats() {
        return hands.size();
    }

    int count(int seat) {
        return hands.get(seat).size();
    }

    List<Integer> counts() {
        Integer[] counts = new Integer[seats()];
        Arrays.setAll(counts, this::count);
        return Arrays.asList(counts);
    }
}
