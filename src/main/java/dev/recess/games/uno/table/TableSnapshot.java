package dev.recess.games.uno.table;

import java.util.Arrays;
import java.util.List;

/**
 * Where every card lies, as it is saved.
 *
 * @param clues for each seat, its {@link HandInference}, under the name that saved rounds have
 * @param bluff the +4 that is waiting for an answer was played from a hand with the current colour
 */
public record TableSnapshot(
        List<PackedCards> hands,
        List<List<Long>> clues,
        PackedCards deck,
        PackedCards discard,
        Turn turn,
        boolean bluff) {

    public int seats() {
        return hands.size();
    }

    public int count(int seat) {
        return hands.get(seat).size();
    }

    public List<Integer> counts() {
        Integer[] counts = new Integer[seats()];
        Arrays.setAll(counts, this::count);
        return Arrays.asList(counts);
    }
}
