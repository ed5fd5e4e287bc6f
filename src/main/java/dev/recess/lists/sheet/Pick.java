package dev.recess.lists.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/**
 * The cells that a reading takes for one entry: a word and its clue, or a first and a last name.
 *
 * @param extra the column of the clue or last name, or {@link #NONE}
 */
public record Pick(Row row, int main, int extra) {

    public static final int NONE = -1;

    public Cell first() {
        return row.cell(main);
    }

    public Cell second() {
        return row.cell(extra);
    }

    /** Sorts each run of consecutive numbers, so that a list typed in two columns reads 1, 2, 3 and not 1, 6, 2. */
    static List<Pick> byNumber(List<Pick> all) {
        List<Pick> sorted = new ArrayList<>();
        while (sorted.size() < all.size()) {
            TreeMap<Integer, Pick> run = new TreeMap<>();
            List<Pick> inFileOrder = all.subList(sorted.size(), all.size()).stream()
                    .takeWhile(pick -> pick.first().number() >= 0
                            && run.putIfAbsent(pick.first().number(), pick) == null)
                    .toList();
            boolean consecutive = !run.isEmpty() && run.lastKey() - run.firstKey() < 2 * run.size();
            sorted.addAll(run.isEmpty() ? List.of(all.get(sorted.size())) : consecutive ? run.values() : inFileOrder);
        }
        return sorted;
    }
}
