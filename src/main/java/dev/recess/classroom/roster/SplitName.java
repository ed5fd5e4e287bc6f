package dev.recess.classroom.roster;

import dev.recess.room.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A name in the parts that namesakes are compared by.
 *
 * @param first folded
 * @param words the letters of each word of the last name
 * @param whole false if it was read from a label, which has only the start of each word
 */
record SplitName(String first, List<List<String>> words, boolean whole) {

    private static final int MOST_WORDS = 3;
    private static final int MOST_LETTERS = 8;
    private static final Pattern NUMBER = Pattern.compile(" \\d+$");
    private static final Pattern LABEL = Pattern.compile("(.+?)((?: [^ .]+\\.)+)");

    static SplitName of(RosterEntry entry) {
        return entry.hasSurname()
                ? new SplitName(RosterEntry.folded(entry.first()), wordsOf(entry.last()), true)
                : ofLabel(entry.asLabel());
    }

    static SplitName ofLabel(String label) {
        String stem = unnumbered(label);
        Matcher parts = LABEL.matcher(stem);
        return parts.matches()
                ? new SplitName(RosterEntry.folded(parts.group(1)), wordsOf(parts.group(2)), false)
                : new SplitName(RosterEntry.folded(stem), List.of(), false);
    }

    /** "Emma B." for "Emma B. 2". */
    static String unnumbered(String label) {
        return NUMBER.matcher(label).replaceFirst("");
    }

    /** Whether the last names start alike, or one of them is missing. */
    boolean initialFits(SplitName other) {
        return words.isEmpty() || other.words.isEmpty() || sharedLetters(words.get(0), other.words.get(0)) > 0;
    }

    /** As little of the last name as tells it from those of its namesakes, such as "B.", "Br." or "G. L.". */
    String shortenedAmong(List<SplitName> others) {
        if (words.isEmpty() || (words.size() == 1 && words.get(0).size() == 1)) {
            return "";
        }
        int[] shown = new int[words.size()];
        shown[0] = 1;
        others.stream()
                .filter(other -> other.first.equals(first) && !other.words.isEmpty())
                .forEach(other -> showDifference(other, shown));
        List<String> parts = new ArrayList<>();
        for (int word = 0; word < shown.length && shown[word] > 0; word++) {
            parts.add(String.join("", words.get(word).subList(0, shown[word])) + ".");
        }
        return String.join(" ", parts);
    }

    /** Does nothing if that would spell out a whole word of either name, as with Brown and Browning. */
    private void showDifference(SplitName other, int[] shown) {
        for (int word = 0; word < words.size(); word++) {
            List<String> mine = words.get(word);
            List<String> theirs = word < other.words.size() ? other.words.get(word) : List.of();
            int shared = sharedLetters(mine, theirs);
            boolean spellsTheirs = other.whole && shared > 0 && shared == theirs.size();
            if (shared + 1 < mine.size() && shared < MOST_LETTERS && !spellsTheirs) {
                IntStream.range(0, word).forEach(earlier -> shown[earlier] = Math.max(shown[earlier], 1));
                shown[word] = Math.max(shown[word], shared + 1);
                return;
            }
        }
    }

    private static int sharedLetters(List<String> one, List<String> other) {
        int shared = 0;
        while (shared < Math.min(one.size(), other.size()) && one.get(shared).equalsIgnoreCase(other.get(shared))) {
            shared++;
        }
        return shared;
    }

    private static List<List<String>> wordsOf(String last) {
        return Arrays.stream(last.split("[ \\p{Pd}]"))
                .map(word -> word.replaceAll("[^\\p{L}\\p{M}\\p{N}]", ""))
                .filter(word -> !word.isEmpty())
                .limit(MOST_WORDS)
                .map(Names::letters)
                .toList();
    }
}
