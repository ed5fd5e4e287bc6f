package dev.recess.words;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Tells a word that was typed on another keyboard from a word that was spelt wrongly. */
public final class Spellings {

    /** What people write for a letter that their keyboard lacks, beside the same letter without its accent. */
    private static final Map<String, List<String>> STAND_INS = Map.of(
            "ä", List.of("ae"),
            "ö", List.of("oe"),
            "ü", List.of("ue"),
            "å", List.of("aa"),
            "ø", List.of("oe"),
            "đ", List.of("dj"),
            "þ", List.of("th"),
            "ð", List.of("d", "dh", "th"));

    /** Arabic kaf, yeh, alef maksura and teh marbuta, and Urdu's and Kurdish hehs, above their Persian letters. */
    private static final String ARABIC = "\u0643\u064A\u0649\u0629\u06C1\u06BE\u06D5";

    private static final String PERSIAN = "\u06A9\u06CC\u06CC\u0647\u0647\u0647\u0647";

    /** Madda, hamza and tatweel, which are often left out, though Unicode does not count them as accents. */
    private static final Pattern OPTIONAL_MARKS = Pattern.compile("[\\u0653-\\u0655\\u0640]");

    /** Dots, and the space that is typed for Persian's zero-width non-joiner. */
    private static final Pattern OPTIONAL_SEPARATORS = Pattern.compile("[.·・״]|(?<=\\p{IsArabic}) (?=\\p{IsArabic})");

    private Spellings() {}

    /** Whether two spellings are the same once their accents are off. */
    public static boolean sameButForAccents(String one, String other, Locale language) {
        return Letters.bare(Letters.key(one, language)).equals(Letters.bare(Letters.key(other, language)));
    }

    /** Whether two spellings are the same but for accents, dots and stand-ins, as "Baer" and "Bär" are. */
    public static boolean sameButForKeyboard(String one, String other, Locale language) {
        String first = OPTIONAL_SEPARATORS.matcher(Letters.key(one, language)).replaceAll("");
        String second =
                OPTIONAL_SEPARATORS.matcher(Letters.key(other, language)).replaceAll("");
        return standsFor(plain(first), second) || standsFor(plain(second), first);
    }

    /** The {@link Letters#bare} text with its ligatures opened, and one form of each Arabic-script letter. */
    public static String plain(String text) {
        String opened = Letters.bare(text).replace("œ", "oe").replace("æ", "ae");
        return Letters.translated(OPTIONAL_MARKS.matcher(opened).replaceAll(""), ARABIC, PERSIAN);
    }

    /** Follows every reading at once, since backtracking would take exponential time on a row of å. */
    private static boolean standsFor(String typed, String word) {
        BitSet reached = new BitSet();
        reached.set(0);
        for (String letter : Letters.clusters(word)) {
            BitSet next = new BitSet();
            advance(typed, reached, plain(letter), next);
            for (String standIn : STAND_INS.getOrDefault(letter, List.of())) {
                advance(typed, reached, standIn, next);
            }
            reached = next;
        }
        return reached.get(typed.length());
    }

    private static void advance(String typed, BitSet from, String letters, BitSet to) {
        from.stream()
                .filter(place -> typed.startsWith(letters, place))
                .forEach(place -> to.set(place + letters.length()));
    }
}
