package dev.recess.lists.sheet;

import java.util.List;
import java.util.regex.Pattern;

/** Tells the lines of a worksheet that are about the list from those that are on it. */
public final class Titles {

    static final String PARTS = "week|wk|list|unit|lesson|grade|year|level|set|group|chapter|module|day|page|room|class"
            + "|period|sheet|semana|lista|unidad|leccion|grado|grupo|clase|semaine|liste|unite|lecon|groupe|classe"
            + "|woche|lektion|einheit|klasse|gruppe";
    static final String COUNTS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve";

    static final String WHOSE = "(?:(?:student|stu|pupil|child|learner|legal|preferred)s?(?: s)? ?){0,2}";

    private static final Pattern BONUS = Pattern.compile(
            "(?:super )?(?:bonus|challenge|extra(?: credit)?|extension|review|star|tricky"
                    + "|sight|zusatz|profi|reto|defi|(?:mot|palabra)s? (?:bonus|extra|defi))(?: ?(?:words?|wort|worter))?(?: #?\\d+)?");
    private static final Pattern FILLER =
            Pattern.compile("(?i)(?:unnamed|table|column|col|field|spalte|columna|colonne)?\\W{0,2}\\d++");
    private static final Pattern COUNTED =
            Pattern.compile(".*\\(\\d++ (?:\\p{L}++ )?(?:words|palabras|mots|Wörter)\\)");
    private static final Pattern NUMBERED_PART =
            Pattern.compile("\\b(?:" + PARTS + "|term) ?#?\\d|\\d(?:st|nd|rd|th) grade");
    private static final Pattern NAMED = Pattern.compile("\\b(?:words|spellings?|vocabulary|vocab|list|roster|register"
            + "|homework|worksheet|s class|week of|palabras|vocabulario|lista|mots|vocabulaire|dictee|liste"
            + "|\\p{L}*worter|\\p{L}+liste|wortschatz|vokabeln|(?:" + PARTS + ") (?:[a-f]|" + COUNTS + "))\\b");
    private static final Pattern FORM_FIELD = Pattern.compile("(?:name|date|teacher|class|grade|school|subject|source"
            + "|exported|created|due|test|score|directions|instructions|nombre|fecha|nom|prenom|datum|klasse)\\b.*");
    private static final Pattern DATE = Pattern.compile("\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}");

    private Titles() {}

    /** For choosing a separator, when the line is not yet split. */
    public static boolean isTitle(TextLine line) {
        String start = Text.shorten(line.text().strip(), 200);
        return !start.contains("\t") && !start.contains(",") && !start.contains(";") && isTitle(Cell.of(start));
    }

    public static boolean isTitle(Cell cell) {
        return !cell.isMarked() && !cell.isEmpty() && cell.looksLikeTitle();
    }

    /** A label that sets a word apart, such as "Bonus" or "Challenge word 2". */
    public static boolean isBonus(String text) {
        return BONUS.matcher(Text.key(text)).matches();
    }

    /** What a program writes where it knows no headings: "Unnamed: 0, Unnamed: 1" or "0, 1, 2". */
    public static boolean isFiller(Row row) {
        return (!row.isSingle() || Text.capitalised(row.text()))
                && row.filled().stream()
                        .allMatch(cell -> FILLER.matcher(cell.text()).matches());
    }

    static boolean looksLikeTitle(Cell cell) {
        String text = cell.item();
        int definition = Definitions.start(text);
        String head = definition < 0 ? text : text.substring(0, definition);
        String key = Text.key(Text.withoutBrackets(head));
        return isFormField(cell, key, definition)
                || (text.endsWith(":") && (definition == text.length() - 1 || definition == text.length() - 2))
                || COUNTED.matcher(text).matches()
                || DATE.matcher(text).matches()
                || NUMBERED_PART.matcher(key).find()
                || (Text.capitalised(head)
                        && Text.words(key) > 1
                        && NAMED.matcher(key).find());
    }

    /** "Name: ____" or "Teacher: Room 4", but not "teacher: someone who helps you learn". */
    private static boolean isFormField(Cell cell, String key, int definition) {
        String text = cell.item();
        if (!Text.capitalised(text) || !FORM_FIELD.matcher(key).matches()) {
            return false;
        }
        String value = definition < 0 ? "" : text.substring(definition + 1).strip();
        return cell.text().contains("__")
                || (definition >= 0
                        && text.charAt(definition) == ':'
                        && !Text.startsLowerCase(value)
                        && (Text.words(value) <= 3 || key.endsWith("ions")));
    }

    /** The first row of a list, where it stands apart from the rest by a blank line. */
    public static boolean standsApart(List<Row> rows) {
        return rows.size() > 2
                && rows.get(1).line() > rows.get(0).line() + 1
                && rows.get(2).line() <= rows.get(1).line() + 1;
    }
}
