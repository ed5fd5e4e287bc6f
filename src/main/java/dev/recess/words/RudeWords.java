package dev.recess.words;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The screen for English, Spanish, French and German. What people type is judged by whole words, so that Cassandra
 * and "grass" pass. What the scrambler makes is judged by every stretch of letters, since another shuffle is free.
 */
public final class RudeWords {

    private static final RudeList LIST = new RudeList();

    /** The middle finger, swastikas in Han and Tibetan, and the SS runes with their Greek look-alikes. */
    private static final Pattern HATEFUL_SIGNS = Pattern.compile("[🖕卐卍\\u0FD5-\\u0FD8]|[ᛋϟϞ]{2}");

    /** Emoji and drawings that stand for sex or excrement, and numbers that are codes for hate or sex. */
    private static final Pattern SIGNS_IN_NAMES =
            Pattern.compile("[💩🍆]|🍑.?💦|👉.?👌|[8B]=+[D>]|(?<!\\d)(?:14\\W88|80085|8008135)(?!\\d)|^1488$");

    /** A word with stars for some of its letters. */
    private static final Pattern STARRED = Pattern.compile("[a-z]+[*#]+[a-z]+");

    private RudeWords() {}

    /** Whether a name that a player typed is rude or unkind, in plain letters, in a disguise or in signs. */
    public static boolean inName(String name) {
        return inName(name, false);
    }

    /** The same for a name that a host gives. Real names that are also rude words pass. */
    public static boolean inHostsName(String name) {
        return inName(name, true);
    }

    /** Whether a word or phrase that a player typed is rude to someone who reads it in that language. */
    public static boolean inWord(String word, Locale language) {
        return inWord(word, language, false);
    }

    /** The same for a host's list. A word with two meanings passes inside a phrase. */
    public static boolean inHostsWord(String word, Locale language) {
        return inWord(word, language, true);
    }

    /** Whether something rude can be read anywhere in a row of tiles. */
    public static boolean inScramble(String letters) {
        return inScreened(screened(letters));
    }

    /** The letters of a tile as the screen reads them. A row of tiles reads as these do, joined. */
    static String screened(String tile) {
        return RudeText.joined(Letters.bare(tile));
    }

    static boolean inScreened(CharSequence letters) {
        return LIST.hasFragmentOf(letters);
    }

    private static boolean inName(String name, boolean fromHost) {
        RudeText text = new RudeText(LIST, Locale.ENGLISH, true, fromHost);
        // A number may be read as letters, but must then spell something worse than "pee" does in "P33".
        RudeText lenient = new RudeText(LIST, Locale.ENGLISH, false, fromHost);
        return HATEFUL_SIGNS.matcher(name).find()
                || SIGNS_IN_NAMES.matcher(name).find()
                || Disguises.readings(Disguises.withoutNumbers(name))
                        .anyMatch(key -> text.isRude(key) || hasStarredWord(key))
                || Disguises.readings(name).anyMatch(key -> lenient.isRude(key) && text.isRude(key));
    }

    private static boolean inWord(String word, Locale language, boolean fromHost) {
        return HATEFUL_SIGNS.matcher(word).find()
                || new RudeText(LIST, language, false, fromHost).isRude(Letters.key(word, language));
    }

    private static boolean hasStarredWord(String key) {
        return STARRED.matcher(key)
                .results()
                .map(word ->
                        Pattern.compile(word.group().replaceAll("[*#]", ".")).asMatchPredicate())
                .anyMatch(fits -> LIST.all(RudeList.Section.RUDE).stream().anyMatch(fits));
    }
}
