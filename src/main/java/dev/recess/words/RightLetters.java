package dev.recess.words;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which letters of a word a wrong spelling has right. Both are given as {@linkplain Letters#tiles tiles}. */
public final class RightLetters {

    private RightLetters() {}

    /**
     * The places in the word that are right, in order. A spelling of another length is aligned by the longest common
     * subsequence, so "frend" has all of "friend" but the i.
     */
    public static List<Integer> in(List<String> spelling, List<String> word) {
        if (spelling.size() == word.size()) {
            return IntStream.range(0, word.size())
                    .filter(place -> word.get(place).equals(spelling.get(place)))
                    .boxed()
                    .toList();
        }
        int[][] common = commonLengths(spelling, word);
        List<Integer> places = new ArrayList<>();
        int written = 0;
        int place = 0;
        while (written < spelling.size() && place < word.size()) {
            if (spelling.get(written).equals(word.get(place))) {
                places.add(place++);
                written++;
            } else if (common[written + 1][place] >= common[written][place + 1]) {
                written++;
            } else {
                place++;
            }
        }
        return List.copyOf(places);
    }

    /** The word with its separators and the letters at these places, and null for every other letter. */
    public static List<@Nullable String> showing(List<String> word, Collection<Integer> places) {
        List<@Nullable String> shown = new ArrayList<>();
        for (int place = 0; place < word.size(); place++) {
            String tile = word.get(place);
            shown.add(places.contains(place) || Letters.separates(tile) ? tile : null);
        }
        return Collections.unmodifiableList(shown);
    }

    /** For each pair of suffixes, the length of their longest common subsequence. */
    private static int[][] commonLengths(List<String> one, List<String> other) {
        int[][] common = new int[one.size() + 1][other.size() + 1];
        for (int row = one.size() - 1; row >= 0; row--) {
            for (int column = other.size() - 1; column >= 0; column--) {
                common[row][column] = one.get(row).equals(other.get(column))
                        ? common[row + 1][column + 1] + 1
                        : Math.max(common[row + 1][column], common[row][column + 1]);
            }
        }
        return common;
    }
}
