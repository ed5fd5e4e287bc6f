package dev.recess.lists.file;

import dev.recess.lists.sheet.Mojibake;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells which entries of a text file look wrongly decoded. It only marks them, and never changes the encoding. */
final class DecodingCheck {
    /** One code page read as another: "KŠse", "ñëîâî", "t‰che", "Ÿber". */
    private static final Pattern WRONG_CODE_PAGE = Pattern.compile("\\p{Ll}[\\p{Lu}&&\\P{ASCII}]|[À-ÿ]{4}|\\bŸ\\p{Ll}"
            + "|\\p{Lu}[\\p{Lu}&&\\P{ASCII}]\\p{Ll}{2}|\\p{L}[‚„‹›”\\p{S}¡-¿&&\\P{ASCII}&&[^´·]]\\p{L}|[ƒ†‡ˆ‰˜]");

    /**
     * The detector often confuses code pages on a few words, so a character beyond those of English, French, German
     * and Spanish stays in doubt until the teacher has confirmed the encoding.
     */
    private static final Pattern NOT_WESTERN = Pattern.compile("[^\\p{ASCII}À-ÿŒœ¡¿«»°ºª·´£‘’‚“”„…–—•€]|[ÐÞÕðþ×÷]");

    /** The detector does not know MacRoman, whose letters Windows-1252 shows as punctuation: "Garc’a", "na•ve". */
    private static final Pattern MISPLACED = Pattern.compile(String.join(
            "|",
            "[€£…]\\p{L}{2}|\\p{L}[•¿‘]|(?:^| )[‚”’]\\p{Ll}{2}|\\b(?:ç[^aou]|ò\\p{Ll})|œ(?![uiídt])",
            // An apostrophe, unless it is a French elision, an English contraction or a name such as O’Neill.
            "(?i)(?<=\\p{L})(?<!\\b[cdjlmnost]|qu)’(?!(?:s|t|d|m|re|ve|ll|hui|am)\\b)(?-i)\\p{Ll}"));

    /** MacRoman's ñ and ó are dashes in Windows-1252, and a dash splits "cami—n" into a word and a clue. */
    private static final Pattern DASH_IN_A_WORD =
            Pattern.compile("\\p{L}[–—]\\p{Ll}++(?! \\p{Ll})|\\p{Ll}—(?! ?\\p{L})|^—\\p{Ll}");

    private static final Pattern LINE = Pattern.compile("(\\V*+)(?:\\R|\\z)");
    private static final Pattern BEYOND_LATIN = Pattern.compile("[\\u0900-\\u7FFF]{2,}+");

    private final DecodedText decoded;
    private final boolean ambiguous;
    private final BitSet linesWithADash = new BitSet();

    DecodingCheck(DecodedText decoded) {
        this.decoded = decoded;
        this.ambiguous = decoded.ambiguous();
        Matcher line = LINE.matcher(ambiguous && !decoded.chosen() ? decoded.text() : "");
        for (int number = 1; line.find(); number++) {
            linesWithADash.set(number, DASH_IN_A_WORD.matcher(line.group(1)).find());
        }
    }

    boolean garbled(String entry, int line) {
        if (Mojibake.in(entry)) {
            return true;
        }
        if (!ambiguous) {
            return decoded.charset().name().startsWith("UTF-16") && hasNarrowText(entry);
        }
        boolean doubtful = linesWithADash.get(line)
                || NOT_WESTERN.matcher(entry).find()
                || MISPLACED.matcher(entry).find();
        return WRONG_CODE_PAGE.matcher(entry).find() || (doubtful && !decoded.chosen());
    }

    /** One-byte text in a UTF-16 file shows as Chinese, with two Latin letters in each character. */
    private static boolean hasNarrowText(String entry) {
        return BEYOND_LATIN.matcher(entry).results().anyMatch(run -> {
            String bytes = new String(run.group().getBytes(StandardCharsets.UTF_16LE), StandardCharsets.ISO_8859_1);
            long letters = bytes.chars().filter(b -> b >= 'a' && b <= 'z').count();
            return (3 * letters > 2L * bytes.length() && bytes.length() > 4) || bytes.contains("\r\n");
        });
    }
}
