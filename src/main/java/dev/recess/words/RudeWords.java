package dev.recess.words;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The screen for English, Spanish, French and German. What people type is judged by whole words, so that Cassandra
 * and "grass" pass. What the scrambler makes is judged by every stretch of letters, since another shuffle is free.
 */
public final class RudeWords {

    private static final RudeList LIST = new RudeList();

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+");
    private static final Pattern SPACED_OUT = Pattern.compile("(?<!\\p{L})\\p{L}(?:\\P{L}+\\p{L}(?!\\p{L})){2,}");
    private static final Pattern INITIAL_LAST = Pattern.compile("\\p{L}{2}\\P{L}+\\p{L}\\P{L}*$");
    private static final Pattern NOT_LETTERS = Pattern.compile("\\P{L}+");
    private static final Pattern STRETCHED = Pattern.compile("(\\p{L})\\1{2,}");
    private static final Pattern INNER_CAPITAL = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern NUMBER = Pattern.compile("(?<![\\p{L}\\d])\\d{2,}(?![\\p{L}\\d])");

    /** Digits, signs, and Cyrillic and Greek letters, above the Latin letter that each can stand in for. */
    private static final String DISGUISES = "01345789@$!|аеорсухікѕαικορτυ";

    private static final String DISGUISED = "oieastbgasiiaeopcyxiksaikoptu";

    private RudeWords() {}

    /** Whether a name holds a rude word: plain, spaced out, stretched, or spelt with digits or look-alikes. */
    public static boolean inName(String name) {
        return Stream.of(name, INNER_CAPITAL.matcher(name).replaceAll(" "))
                .map(text -> Letters.key(text, Locale.ENGLISH))
                // A 1 that ends a word is a number, as in "Ana1", rather than an l.
                .flatMap(key -> Stream.of(key, undisguised(key), undisguised(key.replaceAll("1(?=\\p{L})", "l"))))
                .anyMatch(key -> inKey(key, Locale.ENGLISH));
    }

    /** Whether a word or phrase is rude to someone who reads it in that language. */
    public static boolean inWord(String word, Locale language) {
        return inKey(Letters.key(word, language), language);
    }

    /** Whether something rude can be read anywhere in a row of tiles. */
    public static boolean inScramble(String letters) {
        return inScreened(screened(letters));
    }

    /** The letters of a tile as the screen reads them. A row of tiles reads as these do, joined. */
    static String screened(String tile) {
        return joined(Letters.bare(tile));
    }

    static boolean inScreened(CharSequence letters) {
        return LIST.hasFragmentOf(letters);
    }

    private static boolean inKey(String key, Locale language) {
        Stream<String> words = WORD.matcher(key).results().map(MatchResult::group);
        Stream<String> spacedOut = SPACED_OUT.matcher(key).results().map(run -> joined(run.group()));
        // "Ana L." is a name and an initial, not one word with a gap in it.
        Stream<String> whole = INITIAL_LAST.matcher(key).find() ? Stream.empty() : Stream.of(joined(key));
        return Stream.concat(words, Stream.concat(spacedOut, whole))
                .flatMap(word -> unstretched(word).stream())
                .anyMatch(word -> LIST.hasWord(word, language));
    }

    private static List<String> unstretched(String word) {
        return STRETCHED.matcher(word).find()
                ? List.of(
                        word,
                        STRETCHED.matcher(word).replaceAll("$1"),
                        STRETCHED.matcher(word).replaceAll("$1$1"))
                : List.of(word);
    }

    private static String undisguised(String key) {
        String text = NUMBER.matcher(key).replaceAll(" ");
        for (int place = 0; place < DISGUISES.length(); place++) {
            text = text.replace(DISGUISES.charAt(place), DISGUISED.charAt(place));
        }
        return text;
    }

    private static String joined(String text) {
        return NOT_LETTERS.matcher(text).replaceAll("");
    }
}
