package dev.recess.lists.sheet;

import java.text.DateFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Recognises a date that heads a week's words, in English, Spanish, French and German. */
public final class Dates {
    private static final String MONTH = names(DateFormatSymbols::getMonths, DateFormatSymbols::getShortMonths);
    private static final String WEEKDAY =
            names(DateFormatSymbols::getWeekdays, DateFormatSymbols::getShortWeekdays) + ",? ";
    private static final String ORDINAL = "\\d{1,2}(?:st|nd|rd|th|er)";
    private static final String DAY = "(?:" + ORDINAL + "|\\d{1,2})";

    /** "1. January" alone is left out, since that is also how a numbered list gives the months. */
    private static final String ONE = "(?:(?:" + WEEKDAY + ")?(?:" + MONTH + " " + DAY + "|" + ORDINAL + " (?:of )?"
            + MONTH + "|\\d{1,2} de " + MONTH + "|\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4})|" + WEEKDAY + DAY + "\\.? "
            + MONTH
            + ")(?:,? \\d{4})?";

    private static final Pattern DATE = Pattern.compile("(?iu)" + ONE + "(?: ?[-–] ?(?:" + ONE + "|" + DAY + "))? ?:?");

    /** "9/8" is also a fraction, and "8 August" an item of a numbered list. */
    private static final String SHORT =
            "(?:\\d{1,2}/\\d{1,2}|\\d{1,2}\\.\\d{1,2}\\.|\\d{1,2}\\.? " + MONTH + "(?: \\d{4})?)";

    private static final Pattern DOUBTFUL =
            Pattern.compile("(?iu)(?:(?:" + SHORT + "|\\d{1,2}\\.?) ?[-–] ?)?" + SHORT + " ?:?");

    private Dates() {}

    /** Whether the text is a date or a range of them, and nothing else. */
    public static boolean isDate(String text) {
        return text.length() <= ListLimits.WORD_LENGTH
                && DATE.matcher(Text.plainDigits(Text.tidy(text))).matches();
    }

    /** Whether the text is a date, provided that it is known to be a heading. */
    public static boolean couldBeDate(String text) {
        return isDate(text)
                || (text.length() <= ListLimits.WORD_LENGTH
                        && DOUBTFUL.matcher(Text.plainDigits(Text.tidy(text))).matches());
    }

    /** The indexes of the lines that are dates. A doubtful one must head several words, and not be numbered with them. */
    static List<Integer> among(List<String> lines) {
        return IntStream.range(0, lines.size())
                .filter(at -> isDate(lines.get(at)) || (couldBeDate(lines.get(at)) && headsWords(lines, at)))
                .boxed()
                .toList();
    }

    private static boolean headsWords(List<String> lines, int at) {
        List<String> under = lines.subList(at + 1, Math.min(lines.size(), at + 3));
        if (under.isEmpty()) {
            return false;
        }
        int number = Cell.of(lines.get(at)).number();
        boolean numbered = number > 0 && Cell.of(under.get(0)).number() == number + 1;
        boolean several = under.get(0).contains(",")
                || (under.size() == 2 && under.stream().noneMatch(Dates::couldBeDate));
        return several && !numbered;
    }

    /** A pattern for the full and short names in each language. */
    private static String names(
            Function<DateFormatSymbols, String[]> full, Function<DateFormatSymbols, String[]> brief) {
        return Stream.of("en", "es", "fr", "de")
                .map(language -> DateFormatSymbols.getInstance(Locale.forLanguageTag(language)))
                .flatMap(symbols -> Stream.of(full.apply(symbols), brief.apply(symbols)))
                .flatMap(Stream::of)
                .filter(name -> !name.isEmpty())
                .map(name -> name.replace(".", ""))
                .distinct()
                .collect(Collectors.joining("|", "(?:", ")\\.?"));
    }
}
