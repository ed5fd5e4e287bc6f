package dev.recess.words;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways in which a name can be read: as it stands, and with each trick for hiding a word undone. */
final class Disguises {

    private static final Pattern INNER_CAPITAL = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern NUMBER = Pattern.compile("(?<![\\p{L}\\d])\\d{2,}(?![\\p{L}\\d])");
    private static final Pattern LAST_DIGITS = Pattern.compile("\\d+(?![\\p{L}\\d])");
    private static final Pattern STRETCHED = Pattern.compile("(\\p{L})\\1{2,}");
    private static final Pattern DOUBLED = Pattern.compile("(\\p{L})\\1");
    private static final Pattern SOUNDS_LIKE_CK = Pattern.compile("kk|cc|q+");

    /** Digits, signs, Cyrillic and Greek letters and small capitals, above the Latin letter that each can stand in for. */
    private static final String SIGNS = "01345789@$!|аеорсухікѕαικορτυᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ";

    private static final String LETTERS = "oieastbgasiiaeopcyxiksaikoptuabcdefghijklmnoprstuvwyz";

    /** Where A is in the alphabets of white letters on circles, on squares and in flags, which Unicode does not fold. */
    private static final int[] ALPHABETS = {0x1F150, 0x1F170, 0x1F1E6};

    private Disguises() {}

    /** The name without the numbers that end its words, or stand alone. */
    static String withoutNumbers(String name) {
        return LAST_DIGITS.matcher(name).replaceAll(" ");
    }

    /** Each is a {@link Letters#key}. */
    static Stream<String> readings(String name) {
        return Stream.of(name, INNER_CAPITAL.matcher(name).replaceAll(" "))
                .map(text -> Letters.key(text, Locale.ENGLISH))
                // A 1 that ends a word is a number, as in "Ana1", rather than an l.
                .flatMap(key -> Stream.of(key, inLetters(key), inLetters(key.replaceAll("1(?=\\p{L})", "l"))))
                .distinct();
    }

    /** A word, and what it is if a letter was held down. */
    static Stream<String> unstretched(String word) {
        return STRETCHED.matcher(word).find()
                ? Stream.of(
                        word,
                        STRETCHED.matcher(word).replaceAll("$1"),
                        STRETCHED.matcher(word).replaceAll("$1$1"))
                : Stream.of(word);
    }

    /** Other spellings that sound like this word. */
    static Stream<String> respelt(String word) {
        return Stream.of(
                        DOUBLED.matcher(word).replaceAll("$1"),
                        SOUNDS_LIKE_CK.matcher(word).replaceAll("ck"),
                        word.replace("ph", "f").replace('v', 'u').replace('z', 's'))
                .filter(other -> !other.equals(word));
    }

    private static String inLetters(String key) {
        StringBuilder letters = new StringBuilder();
        NUMBER.matcher(key)
                .replaceAll(" ")
                .codePoints()
                .map(Disguises::letterFor)
                .forEach(letters::appendCodePoint);
        return letters.toString();
    }

    private static int letterFor(int point) {
        for (int first : ALPHABETS) {
            if (point >= first && point <= first + 'z' - 'a') {
                return 'a' + point - first;
            }
        }
        return SIGNS.indexOf(point) < 0 ? point : LETTERS.charAt(SIGNS.indexOf(point));
    }
}
