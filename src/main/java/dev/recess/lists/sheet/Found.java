package dev.recess.lists.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/**
 * A word or a name, with the place where it was found.
 *
 * @param number its number in a numbered list, else less than zero
 */
public record Found<T>(T item, Row row, int number) {

    /** Sorts each run of consecutive numbers, so that a list typed in two columns reads 1, 2, 3 and not 1, 6, 2. */
    public static <T> List<Found<T>> byNumber(List<Found<T>> all) {
        List<Found<T>> sorted = new ArrayList<>();
        TreeMap<Integer, Found<T>> run = new TreeMap<>();
        for (int index = 0; index <= all.size(); index++) {
            Found<T> found = index < all.size() ? all.get(index) : null;
            if (found == null || found.number() < 0 || run.containsKey(found.number())) {
                boolean consecutive = !run.isEmpty() && run.lastKey() - run.firstKey() < 2 * run.size();
                sorted.addAll(consecutive ? run.values() : all.subList(index - run.size(), index));
                run.clear();
            }
            if (found != null && found.number() < 0) {
                sorted.add(found);
            } else if (found != null) {
                run.put(found.number(), found);
            }
        }
        return sorted;
    }
}
