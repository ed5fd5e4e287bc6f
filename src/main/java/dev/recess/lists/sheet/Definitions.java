package dev.recess.lists.sheet;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits "burrow - a hole" and its like into a word and a definition. */
public final class Definitions {

    public static final String PART_OF_SPEECH =
            "n|v|adj|adv|prep|conj|pron|noun|verb|adjective|adverb|preposition|pronoun";

    private static final Pattern BETWEEN = Pattern.compile(
            "\\h(?:--?|–|-?>|=>|→)\\h|\\h?(?:—|–\\h|(?<=\\p{L})-\\h|--|：|:(?![/:\\d])|=)\\h?|\\h?(?<!\\.)\\.{3,}+\\h?(?=\\S)");
    private static final Pattern BRACKETS = Pattern.compile("\\h\\(([^()]++)\\)");

    private static final Pattern ONLY_PART_OF_SPEECH = Pattern.compile(PART_OF_SPEECH);

    private Definitions() {}

    /** Where the word ends, or -1 if the text is not a word with a definition. */
    public static int start(String text) {
        Matcher between = BETWEEN.matcher(text);
        Matcher brackets = BRACKETS.matcher(text);
        int start = between.find() && between.start() > 0 ? between.start() : -1;
        return brackets.find() && (start < 0 || brackets.start() < start) ? brackets.start() : start;
    }

    /** One cell for a word alone, or two. */
    public static List<Cell> split(Cell cell) {
        String text = cell.item();
        Matcher brackets = BRACKETS.matcher(text);
        boolean bracketed = brackets.find();
        Matcher between = BETWEEN.matcher(text);
        if (bracketed && brackets.start() == start(text) && brackets.end() == text.length()) {
            return isPartOfSpeech(brackets.group(1))
                    ? List.of(cell)
                    : pair(cell, text.substring(0, brackets.start()), brackets.group(1));
        }
        if (between.find() && between.start() > 0) {
            return pair(cell, text.substring(0, between.start()), text.substring(between.end()));
        }
        return bracketed && isPartOfSpeech(brackets.group(1))
                ? pair(cell, text.substring(0, brackets.end()), text.substring(brackets.end()))
                : List.of(cell);
    }

    static boolean isPartOfSpeech(String text) {
        return ONLY_PART_OF_SPEECH.matcher(Text.key(text)).matches();
    }

    private static List<Cell> pair(Cell cell, String word, String definition) {
        return List.of(cell.withItem(word.strip()), Cell.of(definition));
    }
}
