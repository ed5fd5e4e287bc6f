package dev.recess.lists.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Recognises the headings that divide a term into lists, in English, Spanish, French and German. The patterns match a
 * {@linkplain Text#key key}, which has no capitals, accents or punctuation.
 */
public final class Weeks {

    private static final String WEEK = "weeks?|wk|semana|semaine|(?:schul|kalender)?woche|kw";
    private static final String PART = WEEK + "|list|unit|lesson|set|module|chapter|spellings|sem|lista|unidad|leccion"
            + "|dictado|liste|unite|lecon|dictee|serie|lektion|einheit|lernworter|diktat|wortliste|worterliste";
    private static final String SEASON = "autumn|fall|winter|spring|summer|term|quarter|semester|trimestre|trimester"
            + "|bimestre|periode|periodo|halbjahr|quartal";

    /** What may stand before the week, as in "Year 2 Autumn 1 Week 3" or "Mots de la semaine 3". */
    private static final String LEAD = "(?:(?:" + SEASON + "|spelling|words?|vocabulary|vocab|phonics|year|grade|for"
            + "|palabras|ortografia|vocabulario|mots|orthographe|de|la|worter|der|fur|klasse|(?:" + PART + ")"
            + "|[yt]\\d)(?: \\d{1,2}[ab]?)? ){0,5}";

    private static final String SPELLED = Titles.COUNTS + "|\\p{L}{3,5}teen|twenty|thirty|forty"
            + "|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince"
            + "|(?:dieci|veint|treint)\\p{L}+|une?|deux|trois|quatre|cinq|sept|huit|neuf|dix|onze|douze|treize"
            + "|quatorze|quinze|seize|vingt|trente|eins|zwei|drei|vier|funf|sechs|sieben|acht|neun|elf|zwolf"
            + "|\\p{L}*(?:zehn|zig|dreißig)|[ivx]{1,6}";
    private static final String ORDINAL = "\\d{1,2} ?(?:st|nd|rd|th|a|e?ra|da|e?re|e|eme)|first|second|third"
            + "|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th|primera|segunda|tercera|cuarta|quinta|sexta|septima"
            + "|octava|novena|decima|premiere|\\p{L}+ieme|(?:ers|zwei|drit|vier|funf|sechs|sieb|ach|neun|zehn|elf|zwolf)te";
    private static final String DATED =
            "(?:week (?:of|beginning|commencing|starting|ending)|w ?[cb]|semana del?|semaine du|woche (?:vom|ab))"
                    + "(?: \\p{L}+){0,2} \\d{1,2}\\p{L}{0,2}";

    /** "3. Woche" is also how a numbered list gives the word for week. */
    private static final String NUMBER_FIRST = "\\d{1,2} (?:schul)?woche";

    static final String HEADING =
            LEAD + "(?:(?:" + PART + ") ?(?:#|no?|nr|numero|number)? ?\\d{1,3}\\p{L}?|(?:[mtu]\\d{1,2})?[ws]\\d{1,2}"
                    + "|(?:" + WEEK + ") (?:" + SPELLED + ")|(?:" + PART + ") (?:" + SPELLED + ")$|(?:" + ORDINAL
                    + ") (?:" + WEEK
                    + ")|" + DATED + "|" + NUMBER_FIRST + ")(?: .*)?";

    private static final Pattern HEADING_PATTERN = Pattern.compile(HEADING);
    private static final Pattern AMBIGUOUS = Pattern.compile(NUMBER_FIRST + "(?: .*)?");
    private static final Pattern COLUMN = Pattern.compile("(?:" + PART + ")(?: (?:#|no?|nr|number|numero|of|name))?");
    private static final Pattern TERM = Pattern.compile("(?:\\S+ )?(?:" + SEASON + ")(?: \\S+){0,2}");

    private static final Pattern HOLIDAY = Pattern.compile("(?:.* )?(?:(?:" + SEASON
            + "|christmas|thanksgiving|easter) (?:break|holidays?|vacation)|no (?:school|spellings?|new words)|review week|\\p{L}++(?<=\\p{L}ferien)"
            + "|vacances (?:de|d) .*|vacaciones de .*)(?: .*)?");

    private Weeks() {}

    /** Whether the text starts with a week, a numbered list, a unit or the like. */
    public static boolean isHeading(String text) {
        return HEADING_PATTERN.matcher(Text.key(text)).matches();
    }

    /** Whether this heads a column that says which week each row belongs to. */
    public static boolean isColumn(String heading) {
        return COLUMN.matcher(Text.key(heading)).matches();
    }

    /** Whether this names a part of the school year, such as "Spring term". */
    public static boolean isTerm(String text) {
        return TERM.matcher(Text.key(text)).matches();
    }

    /** Whether this names a week without words, such as "Winter break" or "Review week". */
    public static boolean isHoliday(String text) {
        return HOLIDAY.matcher(Text.key(text)).matches();
    }

    /** The indexes of the texts that are week headings, or else dates. None if there are not at least two. */
    public static List<Integer> among(List<String> texts) {
        List<Integer> clear = new ArrayList<>();
        List<Integer> ambiguous = new ArrayList<>();
        for (int index = 0; index < texts.size(); index++) {
            String text = texts.get(index);
            if (isHeading(text)) {
                (AMBIGUOUS.matcher(Text.key(text)).matches() ? ambiguous : clear).add(index);
            }
        }
        List<Integer> headings = ambiguous.size() > clear.size() ? ambiguous : clear;
        List<Integer> found = headings.size() > 1 ? headings : Dates.among(texts);
        return found.size() > 1 ? found : List.of();
    }
}
