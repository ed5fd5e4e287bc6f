package dev.recess.lists.sheet;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One field of a row. A cell can stand in many places of a file, so it remembers what is costly to work out. */
public final class Cell {

    static final int UNMARKED = -2;
    static final int BULLET = -1;
    public static final Cell EMPTY = new Cell("", "", "", UNMARKED);

    // Word's bullets arrive as private-use characters of the Symbol and Wingdings fonts.
    private static final Pattern MARKER = Pattern.compile("[(#]?(\\p{Nd}{1,4})(?: ?[.):]{1,2}-?(?!\\p{Nd}) ?| ?[-–—] "
            + "|[-–](?=\\p{L})|、| (?=\\p{L}))"
            + "|(?:- )?\\[[ xX]?] ?|[•◦▪▫■□●○‣⁃·∙➢➤►→☐☑✓❖◆★\\uE000-\\uF8FF] ?|[-–—*+>](?: |$)"
            + "|(?:[a-z]\\.|\\(?[a-zA-Z]\\)) ");
    private static final Pattern BOLD = Pattern.compile("\\*\\*([^*]++)\\*\\*");
    private static final Pattern RULE = Pattern.compile("[-_=*~:–—─ ]{3,}+");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("\\p{Nd}{1,4}(?:\\.0)?");
    /** The apostrophe that a download puts before whatever Excel could take for a formula. */
    private static final Pattern FORMULA_GUARD = Pattern.compile("(?<=^|;)'(?=[ \"]*+[=+\\-@＝＋－＠])");

    private final Content content;
    private final int number;

    /** What a cell shares with its numbered copies. */
    private static final class Content {
        final String raw;
        final String text;
        final String item;

        @Nullable
        Heading heading;

        @Nullable
        Boolean detail;

        @Nullable
        Boolean title;

        Content(String raw, String text, String item) {
            this.raw = raw;
            // Mostly all three are equal, and one copy is enough.
            this.text = text.equals(raw) ? raw : text;
            this.item = item.equals(text) ? this.text : item;
        }
    }

    private Cell(String raw, String text, String item, int number) {
        this(new Content(raw, text, item), number);
    }

    private Cell(Content content, int number) {
        this.content = content;
        this.number = number;
    }

    public static Cell of(String raw) {
        if (raw.isEmpty()) {
            return EMPTY;
        }
        String text =
                FORMULA_GUARD.matcher(Text.tidy(Mojibake.showControls(raw))).replaceAll("");
        Matcher marker = MARKER.matcher(text);
        if (!marker.lookingAt()) {
            return new Cell(raw, text, bare(text), UNMARKED);
        }
        int number = marker.group(1) == null ? BULLET : Integer.parseInt(marker.group(1));
        return new Cell(raw, text, bare(text.substring(marker.end())), number);
    }

    /** As the file has it, for putting a definition back together where its commas split it. */
    public String raw() {
        return content.raw;
    }

    /** Tidied. */
    public String text() {
        return content.text;
    }

    /** The text without a bullet or number before it, or a line to write on after it. */
    public String item() {
        return content.item;
    }

    /** The item's number, {@link #BULLET} or {@link #UNMARKED}. */
    public int number() {
        return number;
    }

    public Heading heading() {
        if (content.heading == null) {
            content.heading = Heading.of(text());
        }
        return content.heading;
    }

    boolean looksLikeTitle() {
        if (content.title == null) {
            content.title = Titles.looksLikeTitle(this);
        }
        return content.title;
    }

    boolean isDetail() {
        if (content.detail == null) {
            content.detail = Column.isDetail(item());
        }
        return content.detail;
    }

    public boolean isEmpty() {
        return item().isEmpty();
    }

    public boolean isMarked() {
        return number != UNMARKED;
    }

    /** The number or bullet that this cell holds for the next one, or {@link #UNMARKED}. */
    public int marker() {
        if (WHOLE_NUMBER.matcher(text()).matches()) {
            return Integer.parseInt(text().replace(".0", ""));
        }
        return isEmpty() ? number : UNMARKED;
    }

    public Cell numbered(int marker) {
        return isMarked() || marker == UNMARKED ? this : new Cell(content, marker);
    }

    public Cell withItem(String part) {
        return new Cell(part, part, part, number);
    }

    private static String bare(String item) {
        if (RULE.matcher(item).matches()) {
            return "";
        }
        int end = item.length();
        while (item.endsWith("__") && end > 0 && "_ ".indexOf(item.charAt(end - 1)) >= 0) {
            end--;
        }
        return BOLD.matcher(item.substring(0, end)).replaceAll("$1");
    }
}
