package dev.recess.lists.sheet;

import java.util.List;
import java.util.function.Predicate;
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
    private static final Pattern NUMBERED_PART =
            Pattern.compile("\\b(?:" + PARTS + "|term) ?#?\\d|\\d(?:st|nd|rd|th) grade");
    private static final Pattern NAMED = Pattern.compile("\\b(?:words|spellings?|vocabulary|vocab|list|roster|register"
            + "|homework|worksheet|s class|week of|palabras|vocabulario|lista|mots|vocabulaire|dictee|liste"
            + "|\\p{L}*worter|\\p{L}+liste|wortschatz|vokabeln|(?:" + PARTS + ") (?:[a-f]|" + COUNTS + "))\\b");
    private static final Pattern FORM_FIELD = Pattern.compile("(?:name|date|teacher|class|grade|school|subject|source"
            + "|exported|created|due|test|score|directions|instructions|nombre|fecha|nom|prenom|datum|klasse)\\b.*");
    private static final Pattern DATE_OR_COUNT = Pattern.compile(
            "\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}|.*[-–—(] ?\\d++ (?:\\p{L}++ )?(?:words|palabras|mots|Wörter)\\)?");

    private Titles() {}

    /** For choosing a separator, when the line is not yet split. */
    public static boolean isTitle(String line) {
        String start = Text.shorten(line.strip(), 200);
        return !start.matches(".*[\\t,;].*") && isTitle(Cell.of(start));
    }

    public static boolean isTitle(Cell cell) {
        String text = Text.shorten(cell.item(), 200);
        int definition = Definitions.start(text);
        String key = Text.key(Text.withoutBrackets(definition < 0 ? text : text.substring(0, definition)));
        boolean named = (Text.words(key) > 1 && NAMED.matcher(key).find()) || isFormField(cell, key, definition);
        return !cell.isMarked()
                && ((cell.isCapitalised() && named)
                        || (text.endsWith(":") && definition >= text.length() - 2)
                        || DATE_OR_COUNT.matcher(text).matches()
                        || NUMBERED_PART.matcher(key).find());
    }

    /** A label that sets a word apart, such as "Bonus" or "Challenge word 2". */
    public static boolean isBonus(String text) {
        return BONUS.matcher(Text.key(text)).matches();
    }

    /** What a program writes where it knows no headings: "Unnamed: 0, Unnamed: 1" or "0, 1, 2". */
    public static boolean isFiller(Row row) {
        Predicate<Cell> filler = cell -> FILLER.matcher(cell.text()).matches();
        return row.first().isCapitalised()
                ? filler.test(row.first()) && row.most(filler)
                : !row.isSingle() && row.all(filler);
    }

    /** "Name: ____" or "Teacher: Room 4", but not "Teacher: someone who helps you learn". */
    private static boolean isFormField(Cell cell, String key, int definition) {
        String value = cell.item().startsWith(":", definition) ? cell.item().substring(definition + 1) : "none";
        boolean filled = !Text.startsLowerCase(value.strip()) && (Text.words(value) <= 4 || key.endsWith("ions"));
        return FORM_FIELD.matcher(key).matches() && (filled || cell.text().contains("__"));
    }

    /** Whether the first row of a list stands apart from the rest by a blank line. */
    public static boolean standsApart(List<Row> rows) {
        return rows.size() > 2
                && !rows.get(1).follows(rows.get(0))
                && rows.get(2).follows(rows.get(1));
    }
}
