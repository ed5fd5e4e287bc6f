package dev.recess.lists.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The cells that a reading takes for one entry: a word and its clue, or a first and a last name.
 *
 * @param extra the column of the clue or last name, or {@link #NONE}
 */
public record Pick(Row row, int main, int extra) {

    public static final int NONE = -1;

    private static final Pattern AND = Pattern.compile("(?:([^()]+) )?(?:and|und|et|y|&) ([^()]+)");

    public Cell first() {
        return row.cell(main);
    }

    public Cell second() {
        return row.cell(extra);
    }

    /** Tests the two texts that an entry is made of. */
    public boolean any(Predicate<String> test) {
        return test.test(first().item()) || test.test(second().text());
    }

    /** Whether this is the last item of a list that was typed with commas and spaces. */
    public boolean endsList() {
        return extra == NONE
                && main > 0
                && main == row.cells().size() - 1
                && first().raw().startsWith(" ");
    }

    /**
     * The items in this pick's text: two where it ends "cat, dog and hen", and one in "cat, dog, and hen". Two must each
     * have as many words as the item before, so that "Ana Ruiz, Leo Ortega y Gasset" stays two names.
     */
    public List<String> items(String text) {
        Matcher parts = AND.matcher(text);
        if (!endsList() || !parts.matches()) {
            return List.of(text);
        }
        if (parts.group(1) == null) {
            return List.of(parts.group(2));
        }
        List<String> two = List.of(parts.group(1), parts.group(2));
        int words = row.cell(main - 1).words();
        return Series.of(two).all(item -> Text.words(item) == words) ? two : List.of(text);
    }

    public int line() {
        return row.line();
    }

    /** Sorts each run of consecutive numbers, so that a list typed in two columns reads 1, 2, 3 and not 1, 6, 2. */
    static List<Pick> byNumber(List<Pick> all) {
        List<Pick> sorted = new ArrayList<>();
        while (sorted.size() < all.size()) {
            TreeMap<Integer, Pick> run = new TreeMap<>();
            Predicate<Pick> fits = pick ->
                    pick.first().number() >= 0 && run.putIfAbsent(pick.first().number(), pick) == null;
            List<Pick> asFound = all.subList(sorted.size(), all.size()).stream()
                    .takeWhile(fits)
                    .toList();
            boolean consecutive = !run.isEmpty() && run.lastKey() - run.firstKey() < 2 * run.size();
            sorted.addAll(run.isEmpty() ? List.of(all.get(sorted.size())) : consecutive ? run.values() : asFound);
        }
        return sorted;
    }
}
