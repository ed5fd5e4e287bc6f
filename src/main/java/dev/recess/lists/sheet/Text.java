package dev.recess.lists.sheet;

import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Small facts about a piece of text, in any script. */
public final class Text {

    public static final Pattern BRACKETS = Pattern.compile("[(（][^()（）]*+[)）]|\\[[^\\[\\]]*+]");

    private static final Pattern COLOUR_CODE = Pattern.compile("\\e\\[[0-9;]{0,20}m");
    // The two joiners stay: Persian, the Indic scripts and emoji are spelled with them.
    private static final Pattern INVISIBLE = Pattern.compile(
            "[\\p{Cc}\\u00AD\\u200B\\u200E\\u200F\\u202A-\\u202E\\u2060\\u2066-\\u2069\\uFEFF\\uFFFC&&[^\\s]]");
    private static final String OUTSIDE_BRACKETS = "(?:(?![^()]{0,80}+\\))|(?<!\\([^()]{0,80}))";
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern HEAP_OF_MARKS = Pattern.compile("\\p{M}{31}");
    private static final Pattern NOT_IN_A_KEY = Pattern.compile("[^\\p{L}\\p{N}#]+");
    private static final Pattern MARKS = Pattern.compile("\\p{M}+");
    private static final Pattern OTHER_DIGIT = Pattern.compile("[\\p{Nd}&&[^0-9]]");
    private static final UnicodeSet PICTURES = new UnicodeSet(
                    "[[:Extended_Pictographic:][:Emoji_Modifier:][:Regional_Indicator:]\\u200D\\uFE0F]")
            .freeze();

    private Text() {}

    /** Trimmed, on one line, composed, and without what cannot be seen. */
    public static String tidy(String raw) {
        String visible = INVISIBLE.matcher(withoutColourCodes(raw)).replaceAll("");
        String text = SPACES.matcher(visible).replaceAll(" ").strip();
        // Composing sorts each run of accents in quadratic time, and no language heaps up so many.
        return HEAP_OF_MARKS.matcher(text).find()
                ? text
                : Normalizer2.getNFCInstance().normalize(text);
    }

    /** Text copied from a terminal can hold these escape sequences. */
    static String withoutColourCodes(String raw) {
        return COLOUR_CODE.matcher(raw).replaceAll("");
    }

    /** For looking up a heading: lower case, without accents or punctuation. */
    public static String key(String text) {
        String parts = Normalizer2.getNFKDInstance().normalize(shorten(text, ListLimits.WORD_LENGTH));
        String bare = MARKS.matcher(parts).replaceAll("").toLowerCase(Locale.ROOT);
        return NOT_IN_A_KEY.matcher(plainDigits(bare)).replaceAll(" ").strip();
    }

    /** With 0 to 9 for the digits of any script, such as the full-width ones that a Japanese keyboard types. */
    public static String plainDigits(String text) {
        return OTHER_DIGIT
                .matcher(text)
                .replaceAll(
                        digit -> String.valueOf(Character.digit(digit.group().codePointAt(0), 10)));
    }

    public static String shorten(String text, int most) {
        if (text.length() <= most) {
            return text;
        }
        return text.substring(0, Character.isLowSurrogate(text.charAt(most)) ? most - 1 : most) + "…";
    }

    public static String withoutBrackets(String text) {
        return BRACKETS.matcher(text).replaceAll("").replace("  ", " ").strip();
    }

    /** Splits at a separator, except in brackets, as in "sing (sang, sung), run". */
    public static List<String> split(String text, String separator, int most) {
        boolean notes = text.contains("(") && !separator.equals("\t");
        return List.of(text.split(Pattern.quote(separator) + (notes ? OUTSIDE_BRACKETS : ""), most));
    }

    /** The number of words in tidy text. */
    public static int words(String text) {
        return text.isEmpty() ? 0 : 1 + (int) text.chars().filter(c -> c == ' ').count();
    }

    public static boolean hasLetter(String text) {
        return text.codePoints().anyMatch(Character::isLetter);
    }

    public static boolean hasDigit(String text) {
        return text.codePoints().anyMatch(Character::isDigit);
    }

    public static boolean capitalised(String text) {
        return !text.isEmpty() && Character.isUpperCase(text.codePointAt(0));
    }

    public static boolean startsLowerCase(String text) {
        return !text.isEmpty() && Character.isLowerCase(text.codePointAt(0));
    }

    public static boolean isSentence(String text) {
        int words = words(text);
        return words >= 6 || (words >= 3 && ".!?".indexOf(text.charAt(text.length() - 1)) >= 0);
    }

    public static int script(String text) {
        return text.codePoints()
                .filter(Character::isLetter)
                .map(UScript::getScript)
                .findFirst()
                .orElse(UScript.COMMON);
    }

    /** Where the emoji at the start of the text end. */
    public static int afterPictures(String text) {
        return PICTURES.span(text, UnicodeSet.SpanCondition.SIMPLE);
    }

    /** Where the emoji at the end of the text start. */
    public static int beforePictures(String text) {
        return PICTURES.spanBack(text, UnicodeSet.SpanCondition.SIMPLE);
    }
}
