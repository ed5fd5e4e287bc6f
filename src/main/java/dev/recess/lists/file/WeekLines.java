package dev.recess.lists.file;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Dates;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Titles;
import dev.recess.lists.sheet.Weeks;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Takes the week headings out of a term's text before its lines are split, so that "Week 3: sh, ch, th" over a week's words
 * is not read as three more of them.
 */
final class WeekLines {

    private static final int LONGEST = 200;
    private static final Pattern EMPTY_CELLS = Pattern.compile("(?<![\\h,;|])[\\h,;|]++$");
    private static final Pattern MARKDOWN = Pattern.compile("^#++\\h*+|\\*\\*");
    private static final Pattern CELLS = Pattern.compile("[\\t;|]|,\\S");
    private static final Pattern LABELLED =
            Pattern.compile("([^:\\t]{1,60}?)(?::| [-–—](?![^:]*+:))\\**+\\h++(\\S.*+)");

    /** "Week 3: long a: rain, play, cake", whose label goes on to the last colon or dash before the words. */
    private static final Pattern WITH_TOPIC = Pattern.compile("([^,\\t]{1,100})(?::| [-–—])\\**+\\h++([^,\\t]++,.*+)");

    /** "Week 3 rain, play, cake", with nothing between the label and the words. */
    private static final Pattern RUN_ON = Pattern.compile("(\\p{L}++ \\p{Nd}{1,2}+)\\.? (\\p{Ll}[^:\\t]*+)");

    private static final Pattern BEFORE_BONUS = Pattern.compile("(?<=\\p{L}) (?=(?:Bonus|Challenge)(?: [Ww]ords?)?:)");

    private WeekLines() {}

    static List<TextLine> withoutHeadings(List<TextLine> lines, ReadContext context) {
        List<Integer> headings = Weeks.among(Series.of(lines).map(WeekLines::possibleHeading));
        if (headings.isEmpty()) {
            return lines;
        }
        List<TextLine> kept = new ArrayList<>();
        for (TextLine line : lines.subList(0, headings.get(0))) {
            if (!CELLS.matcher(bare(line)).find() && Titles.isTitle(Cell.of(bare(line)))) {
                skip(line, context);
            } else {
                kept.add(line);
            }
        }
        List<List<TextLine>> bodies = new ArrayList<>();
        for (int at = 0; at < headings.size(); at++) {
            int end = at + 1 < headings.size() ? headings.get(at + 1) : lines.size();
            bodies.add(lines.subList(headings.get(at) + 1, end));
        }
        Set<TextLine> notes = WeekNotes.in(bodies);
        for (int at = 0; at < headings.size(); at++) {
            if (endsWithTerm(kept)) {
                skip(kept.remove(kept.size() - 1), context);
            }
            Series<TextLine> all = Series.of(bodies.get(at));
            List<TextLine> body = all.where(line -> !notes.contains(line));
            kept.addAll(withoutHeading(lines.get(headings.get(at)), body, context));
            all.where(notes::contains).forEach(note -> skip(note, context));
            kept.addAll(body);
        }
        return kept;
    }

    /** The line, or only its date where words follow that. "July 4: a holiday" is an entry. */
    private static String possibleHeading(TextLine line) {
        String text = withoutMarkdown(line);
        Matcher labelled = LABELLED.matcher(text);
        boolean dated = labelled.matches() && Dates.isDate(labelled.group(1)) && PlainText.isList(labelled.group(2), 3);
        return dated ? labelled.group(1) : text;
    }

    /** Whether the line is a row of headings, such as "1. Woche, 2. Woche". */
    static boolean hasSeveral(String line) {
        Stream<String> cells = Stream.of(Text.shorten(line, LONGEST).split("[\\t,;|]"));
        return cells.filter(Weeks::isHeading).count() > 1;
    }

    /** What is left of a heading's line: nothing, the words after its label, or all of it where it is a row of cells. */
    private static List<TextLine> withoutHeading(TextLine line, List<TextLine> body, ReadContext context) {
        String text = bare(line);
        if (hasSeveral(text)) {
            return List.of(line);
        }
        Series<TextLine> under = Series.of(body.stream()
                .filter(each -> !Titles.isBonus(each.text().split(":", 2)[0]) && !Weeks.isTerm(each.text())));
        Matcher labelled = labelled(text, under.parts().isEmpty());
        if (labelled.matches()
                && (Weeks.isHeading(labelled.group(1)) || Dates.isDate(labelled.group(1)))
                && areWords(labelled.group(2), under)) {
            skip(line.with(labelled.group(1)), context);
            return List.of(line.with(BEFORE_BONUS.matcher(labelled.group(2)).replaceAll(", ")));
        }
        if (CELLS.matcher(text).find() || (under.parts().isEmpty() && text.contains(","))) {
            return List.of(line);
        }
        skip(line, context);
        return List.of();
    }

    /** The likeliest division into a label and what follows it, which need not match. */
    private static Matcher labelled(String text, boolean nothingUnder) {
        Matcher topic = WITH_TOPIC.matcher(text);
        if (topic.matches() && PlainText.isList(topic.group(2), 3)) {
            return topic;
        }
        Matcher labelled = LABELLED.matcher(text);
        return labelled.matches() || !nothingUnder ? labelled : RUN_ON.matcher(text);
    }

    /** After the label come the week's words, or else its topic, and then the words are on the lines under it. */
    private static boolean areWords(String rest, Series<TextLine> under) {
        boolean list = PlainText.isList(rest, 3);
        if (under.parts().isEmpty()) {
            return (list || rest.contains(",") || Text.words(rest) > 2) && !Text.hasDigit(rest);
        }
        boolean sounds =
                Series.of(List.of(rest.split("[,;]"))).most(part -> part.strip().matches("-.*|.{1,2}|.[-_]e"));
        return list
                && !sounds
                && (under.parts().size() < 2 || under.most(line -> line.text().contains(",")));
    }

    /** "Winter" directly under other words is one of them. */
    private static boolean endsWithTerm(List<TextLine> lines) {
        if (lines.isEmpty()) {
            return false;
        }
        TextLine last = lines.get(lines.size() - 1);
        String text = bare(last);
        boolean apart = lines.size() == 1 || lines.get(lines.size() - 2).number() + 1 < last.number();
        return Weeks.isTerm(text)
                && !Text.startsLowerCase(text)
                && !text.contains(",")
                && !CELLS.matcher(text).find()
                && (apart || text.matches("\\p{L}+ \\S+"));
    }

    static String bare(TextLine line) {
        return EMPTY_CELLS.matcher(line.text()).replaceFirst("").stripLeading();
    }

    private static String withoutMarkdown(TextLine line) {
        return MARKDOWN.matcher(bare(line)).replaceAll("");
    }

    private static void skip(TextLine line, ReadContext context) {
        context.skip(line.sheet(), line.number(), Text.tidy(withoutMarkdown(line)), Reason.TITLE);
    }
}
