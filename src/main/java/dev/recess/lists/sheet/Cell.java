package dev.recess.lists.sheet;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One field of a row.
 *
 * @param raw as the file has it, for putting a definition back together where its commas split it
 * @param item the tidied text without a bullet or number before it, or a line to write on after it
 * @param number the item's number, {@link #BULLET} or {@link #UNMARKED}
 */
public record Cell(String raw, String text, String item, int number, Heading heading) {

    static final int UNMARKED = -2;
    static final int BULLET = -1;
    public static final Cell EMPTY = new Cell("", "", "", UNMARKED, Heading.UNKNOWN);

    // Word's bullets arrive as private-use characters of the Symbol and Wingdings fonts.
    private static final Pattern MARKER = Pattern.compile("[(#]?(\\p{Nd}{1,4})(?: ?[.):]{1,2}-?(?!\\p{Nd}) ?| ?[-–—] "
            + "|[-–](?=\\p{L})|[、．）](?!\\p{Nd}) ?| (?=\\p{L}))"
            + "|(?:- )?\\[[ xX]?] ?|[•◦▪▫■□●○‣⁃·∙➢➤►→☐☑✓❖◆★\\uE000-\\uF8FF] ?|[-–—*+>](?: |$)"
            + "|(?:[a-z]\\.|\\(?[a-zA-Z]\\)) ");
    private static final Pattern BOLD = Pattern.compile("\\*\\*([^*]++)\\*\\*");
    private static final Pattern RULE = Pattern.compile("[-_=*~:–—─ ]{3,}+");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("\\p{Nd}{1,4}(?:\\.0)?");
    /** The apostrophe that a download puts before whatever Excel could take for a formula. */
    private static final Pattern FORMULA_GUARD = Pattern.compile("(?<=^|;)'(?=[ \"]*+[=+\\-@＝＋－＠])");

    public static Cell of(String raw) {
        String tidy = Text.tidy(Mojibake.showControls(raw));
        String text = shared(FORMULA_GUARD.matcher(tidy).replaceAll(""), raw);
        Matcher marker = MARKER.matcher(text);
        if (!marker.lookingAt()) {
            return new Cell(raw, text, shared(bare(text), text), UNMARKED, Heading.of(text));
        }
        int number = marker.group(1) == null ? BULLET : Integer.parseInt(marker.group(1));
        return new Cell(raw, text, bare(text.substring(marker.end())), number, Heading.of(text));
    }

    public boolean isEmpty() {
        return item.isEmpty();
    }

    public boolean isMarked() {
        return number != UNMARKED;
    }

    public boolean isLowerCase() {
        return Text.startsLowerCase(item);
    }

    public boolean isCapitalised() {
        return Text.capitalised(item);
    }

    public boolean hasDigit() {
        return Text.hasDigit(item);
    }

    /** Without those of a note in brackets. */
    public int words() {
        return Text.words(Text.withoutBrackets(Text.shorten(item, ListLimits.CLUE_LENGTH)));
    }

    /** The number or bullet that this cell holds for the next one, or {@link #UNMARKED}. */
    int marker() {
        boolean whole = WHOLE_NUMBER.matcher(text).matches();
        return whole ? Integer.parseInt(text.replace(".0", "")) : isEmpty() ? number : UNMARKED;
    }

    Cell numbered(int marker) {
        return isMarked() || marker == UNMARKED ? this : new Cell(raw, text, item, marker, heading);
    }

    /** Mostly a cell's three texts are equal, and one copy is enough. */
    private static String shared(String text, String earlier) {
        return text.equals(earlier) ? earlier : text;
    }

    private static String bare(String item) {
        int end = RULE.matcher(item).matches() ? 0 : item.length();
        while (item.endsWith("__") && end > 0 && "_ ".indexOf(item.charAt(end - 1)) >= 0) {
            end--;
        }
        return BOLD.matcher(item.substring(0, end)).replaceAll("$1");
    }
}
