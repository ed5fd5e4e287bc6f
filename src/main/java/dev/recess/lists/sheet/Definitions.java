package dev.recess.lists.sheet;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits "burrow - a hole" and its like into a word and a definition. */
public final class Definitions {

    private static final Pattern BETWEEN =
            Pattern.compile("\\h(?:--?|–|-?>|=>|→)\\h|\\h?(?:—|–\\h|(?<=\\p{L})-\\h|--|[-=]>|→|：|:(?![/:\\d])|=)\\h?"
                    + "|\\h?(?<!\\.)\\.{3,}+\\h?(?=\\S)");
    private static final Pattern GRAMMAR = Pattern.compile(
            "n|v|adj|adv|prep|conj|pron|noun|verb|adjective|adverb|preposition|pronoun|n?[mf]|m f|pl|sg|plural");

    private Definitions() {}

    /** Where the word ends, or -1 if the text is not a word with a definition. */
    public static int start(String text) {
        Matcher between = between(text);
        return between.find() && between.start() > 0 ? between.start() : -1;
    }

    /** One cell for a word alone, or two. */
    public static List<Cell> split(Cell cell) {
        String text = cell.item();
        Matcher between = between(text);
        if (!between.find() || between.start() == 0) {
            return List.of(cell);
        }
        Cell word = Cell.of(text.substring(0, between.start()));
        return List.of(word.numbered(cell.number()), Cell.of(text.substring(between.end())));
    }

    /** A part of speech, a gender or a number. */
    public static boolean isGrammar(String text) {
        return text.length() < 16 && GRAMMAR.matcher(Text.key(text)).matches();
    }

    /** No word is longer than this start. A dash or colon in brackets belongs to the note there. */
    private static Matcher between(String text) {
        Matcher notes = Text.BRACKETS.matcher(Text.shorten(text, 3 * ListLimits.WORD_LENGTH));
        return BETWEEN.matcher(notes.replaceAll(note -> "x".repeat(note.end() - note.start())));
    }
}
