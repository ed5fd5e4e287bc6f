package dev.recess.words;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.Normalizer2;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What the letters of a word are, and when two spellings are the same, in any script. */
public final class Letters {

    /** The joiners U+200C and U+200D are left alone, because Persian and Indic spelling needs them. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}&&[^\\u200C\\u200D]]");

    private static final Pattern SPACES = Pattern.compile("\\p{IsWhite_Space}+");
    private static final Pattern APOSTROPHES = Pattern.compile("[‘’‛ʼ`´′＇׳]");
    private static final Pattern DASHES = Pattern.compile("[\\p{Pd}−]");

    private static final Pattern MIDDLE_DOTS = Pattern.compile("(?<=[lL])[•‧∙⋅](?=[lL])");

    /**
     * Text that is copied from a PDF has Arabic letters in their first, middle and last shapes, which would show their
     * places in the word. Catalan's ŀ is an l and a middle dot.
     */
    private static final Pattern SHAPED = Pattern.compile("[\\uFB1D-\\uFDFF\\uFE70-\\uFEFCŀĿ]+");

    /** Beside the usual four: Catalan's and Japanese middle dots, Hebrew's gershayim and Tibetan's tsheg. */
    private static final String SEPARATORS = " -'.·・״་";

    /** The forms that Greek and Hebrew letters take at the end of a word, above their ordinary forms. */
    private static final String FINALS = "ςךםןףץ";

    private static final String NOT_FINALS = "σכמנפצ";

    /** Letters whose accent Unicode does not take apart, above the plain letter of each. */
    private static final String STROKED = "ıøłđħ";

    private static final String UNSTROKED = "ioldh";
    private static final int VIRAMA_CLASS = 9;

    private Letters() {}

    /** The text with composed accents, single inner spaces, and one kind of apostrophe, dash and middle dot. */
    public static String tidy(String text) {
        if (isPlain(text)) {
            return text;
        }
        String visible = INVISIBLE.matcher(text).replaceAll("");
        String spaced = SPACES.matcher(visible).replaceAll(" ").strip();
        String plain =
                DASHES.matcher(APOSTROPHES.matcher(spaced).replaceAll("'")).replaceAll("-");
        String unshaped = SHAPED.matcher(MIDDLE_DOTS.matcher(plain).replaceAll("·"))
                .replaceAll(run -> Normalizer2.getNFKCInstance().normalize(run.group()));
        return Normalizer2.getNFCInstance().normalize(unshaped);
    }

    /** Whole letters and separators, in a form that does not show which letter came first or last. */
    public static List<String> tiles(String word, Locale language) {
        return clusters(lowerCase(tidy(word), language));
    }

    /** Whether a tile is a space, hyphen, apostrophe, full stop or the like, which stays in its place. */
    public static boolean separates(String tile) {
        return tile.length() == 1 && SEPARATORS.contains(tile);
    }

    /** Equal for two spellings that differ only in case, spacing, final forms, a last full stop, or the kind of
     * apostrophe or dash. */
    public static String key(String word, Locale language) {
        if (isPlain(word)) {
            return word;
        }
        String key = Normalizer2.getNFKCCasefoldInstance().normalize(lowerCase(tidy(word), language));
        return key.endsWith(".") ? key.substring(0, key.length() - 1) : key;
    }

    /** Whether a guess spells the word. Capitals may lose something on the way up, as Greek loses its accents. */
    public static boolean spells(String guess, String word, Locale language) {
        return key(guess, language).equals(key(word, language))
                || tidy(guess).equals(tidy(UCharacter.toUpperCase(language, word)));
    }

    /** The text in lower case and without accents. Vowel signs, as in Hindi and Thai, are not accents. */
    public static String bare(String text) {
        if (isPlain(text)) {
            return text;
        }
        String folded = Normalizer2.getNFKCCasefoldInstance().normalize(text);
        StringBuilder bare = new StringBuilder();
        Normalizer2.getNFDInstance()
                .normalize(folded)
                .codePoints()
                .filter(point -> !isAccent(point))
                .map(point -> STROKED.indexOf(point) < 0 ? point : UNSTROKED.charAt(STROKED.indexOf(point)))
                .forEach(bare::appendCodePoint);
        return bare.toString();
    }

    /** Whether two words are made of exactly the same letters. */
    public static boolean anagrams(String one, String other, Locale language) {
        return sortedLetters(one, language).equals(sortedLetters(other, language));
    }

    /** Grapheme clusters by ICU, since JDK 17 splits Hindi conjuncts. */
    static List<String> clusters(String text) {
        BreakIterator breaks = BreakIterator.getCharacterInstance(Locale.ROOT);
        breaks.setText(text);
        List<String> clusters = new ArrayList<>();
        for (int start = 0, end = breaks.next(); end != BreakIterator.DONE; start = end, end = breaks.next()) {
            clusters.add(text.substring(start, end));
        }
        return List.copyOf(clusters);
    }

    static List<String> sortedLetters(String word, Locale language) {
        return tiles(word, language).stream()
                .filter(tile -> !separates(tile))
                .sorted()
                .toList();
    }

    /** The text with each character of {@code from} replaced by the one at the same index of {@code to}. */
    static String translated(String text, String from, String to) {
        String result = text;
        for (int place = 0; place < from.length(); place++) {
            result = result.replace(from.charAt(place), to.charAt(place));
        }
        return result;
    }

    private static String lowerCase(String text, Locale language) {
        // Outside Turkish, İ would become an i with a second dot, and give the capital away.
        String lower = UCharacter.toLowerCase(language, text.replace('İ', 'i'));
        return translated(Normalizer2.getNFCInstance().normalize(lower), FINALS, NOT_FINALS);
    }

    /** Most words are a to z only, and need none of this work. */
    private static boolean isPlain(String text) {
        for (int place = 0; place < text.length(); place++) {
            if (text.charAt(place) < 'a' || text.charAt(place) > 'z') {
                return false;
            }
        }
        return true;
    }

    private static boolean isAccent(int point) {
        return UCharacter.getType(point) == UCharacter.NON_SPACING_MARK
                && UCharacter.hasBinaryProperty(point, UProperty.DIACRITIC)
                && UCharacter.getCombiningClass(point) != VIRAMA_CLASS;
    }
}
