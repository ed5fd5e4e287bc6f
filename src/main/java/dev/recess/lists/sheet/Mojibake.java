package dev.recess.lists.sheet;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises text that is garbled whatever file it came from. Nothing is repaired. */
public final class Mojibake {
    /** The second and later bytes of a UTF-8 character, as Windows-1252 shows them. */
    private static final String TAIL = "[\\u00A1-\\u00BF€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]";

    private static final Pattern SIGNS = Pattern.compile(String.join(
            "|",
            "\\uFFFD",
            // UTF-8 read as Windows-1252: "Ã¤", "Ð¾Ð²", "â€™", and "à", whose second byte shows as a space.
            "[ÂÃÄÅ](?![’”»…])" + TAIL,
            "(?:[Î-Û]" + TAIL + "){2}",
            "[à-ð](?![’”“‘»«›…–—]{2})" + TAIL + "{2}",
            "(?:\\p{Ll}|^| )Ã(?: |$)|Ã[’”»…]\\p{Ll}",
            // UTF-8 read as MacRoman: "√§", "‚Äô".
            "√[\\P{ASCII}&&[^\\p{IsGreek}]]|‚Ä[ìîòôúù¶]"));

    private static final Pattern LOST = Pattern.compile("^\\?\\?|\\?\\p{Ll}");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\s]]");

    /** Fixed-width exports fill a cell up with zeros, and DOS ends a file with Ctrl-Z. */
    private static final Pattern PADDING = Pattern.compile("(?<![\\x00\\x1A])[\\x00\\x1A]++\\z");

    private Mojibake() {}

    public static boolean in(@Nullable String text) {
        return text != null && SIGNS.matcher(text).find();
    }

    /** Whether a program wrote question marks for the letters that its encoding lacked. */
    public static boolean hasLostLetters(String text) {
        return LOST.matcher(text).find() && !Column.isAddress(text);
    }

    /** Whether the text has letters, or had them before it was damaged. */
    public static boolean hadLetters(String text) {
        return Text.hasLetter(text) || hasLostLetters(text) || in(text);
    }

    /** Turns control characters into U+FFFD, where tidying would hide them. A cell with nothing else stays empty. */
    static String showControls(String raw) {
        if (!CONTROL.matcher(raw).find() || Text.tidy(raw).isEmpty()) {
            return raw;
        }
        String content = PADDING.matcher(Text.withoutColourCodes(raw)).replaceFirst("");
        return CONTROL.matcher(content).replaceAll("\uFFFD");
    }
}
