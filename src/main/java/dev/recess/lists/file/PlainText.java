package dev.recess.lists.file;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.TextLine;
import dev.recess.lists.sheet.Titles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the rows and cells in typed, pasted or exported text. */
final class PlainText {

    private static final Pattern LINE_END = Pattern.compile("\\R");
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=(.)\"?[,;\\s]*+");
    private static final Pattern NUMBERED = Pattern.compile("\\s*+\\d{1,4}[.)]");
    private static final Pattern NEXT_NUMBER =
            Pattern.compile("(?<=[\\p{L}\\p{M}_])[,;]?\\h++(?=\\d{1,4}[.)]\\h*+\\p{L})");
    private static final Pattern TIGHT_BULLET = Pattern.compile("^\\h*+(?:[-*](?=\\p{L})|o\\t)");
    private static final Pattern LABELLED = Pattern.compile("([^:,;\\t\"]{1,60}:)\\h++(\\S.*+)");
    private static final Pattern BARE_SEPARATORS = Pattern.compile("[\\h,;|]*+");

    private PlainText() {}

    static Sheet sheet(String text, ReadContext context) {
        List<TextLine> lines = new ArrayList<>();
        Matcher end = LINE_END.matcher(text);
        for (int from = 0, number = 1; from < text.length(); number++) {
            boolean found = end.find();
            String line = text.substring(from, found ? end.start() : text.length());
            from = found ? end.end() : text.length();
            if (!BARE_SEPARATORS.matcher(line).matches()) {
                lines.add(new TextLine(number, line));
            }
            requireFew(lines);
        }
        return sheet(null, lines, context);
    }

    static Sheet sheet(@Nullable String name, List<TextLine> all, ReadContext context) {
        requireFew(all);
        List<TextLine> lines =
                all.stream().filter(line -> !line.text().startsWith("```")).toList();
        if (Anki.wrote(lines)) {
            return Anki.sheet(name, lines, context);
        }
        Matcher stated =
                SEPARATOR_LINE.matcher(lines.isEmpty() ? "" : lines.get(0).text());
        if (stated.matches() && !stated.group(1).equals("\"")) {
            String separator = stated.group(1);
            return new Sheet(
                    name,
                    Separators.split(name, lines.subList(1, lines.size()), separator, context.cells()),
                    separator,
                    false);
        }
        lines = withoutComments(name, lines, context);
        lines = oneCardALine(labelsApart(withPlainMarkers(lines)));
        String separator = Separators.choose(lines);
        List<Row> rows = Separators.split(name, lines, separator, context.cells());
        if (separator.equals("\t") && Anki.leftMarkup(rows)) {
            return new Sheet(
                    name,
                    rows.stream()
                            .map(row -> Anki.withoutMarkup(row, context.cells()))
                            .toList(),
                    separator,
                    true);
        }
        return new Sheet(name, rows, separator, false);
    }

    static void requireFew(List<TextLine> lines) {
        if (lines.size() > ListLimits.ROWS) {
            throw ListLimits.tooManyEntries();
        }
    }

    /** Markdown headings and an export's remarks start with "# "; a column of numbers can be headed with one too. */
    private static List<TextLine> withoutComments(@Nullable String name, List<TextLine> lines, ReadContext context) {
        List<TextLine> kept = new ArrayList<>();
        for (TextLine line : lines) {
            if (line.text().matches("#++ \\p{L}[^\\t|]*+") && !Separators.splitsHeadings(line)) {
                context.skip(name, line.number(), Text.tidy(line.text()), Reason.TITLE);
            } else {
                kept.add(line);
            }
        }
        return kept;
    }

    /** Spells out bullets that are only bullets because most lines have them, and splits "1. rain 2. play". */
    private static List<TextLine> withPlainMarkers(List<TextLine> lines) {
        boolean bullets =
                Text.most(lines, line -> TIGHT_BULLET.matcher(line.text()).find());
        List<TextLine> plain = new ArrayList<>();
        for (TextLine line : lines) {
            String text = bullets ? TIGHT_BULLET.matcher(line.text()).replaceFirst("• ") : line.text();
            boolean numbered = NUMBERED.matcher(text).lookingAt();
            for (String item : numbered ? NEXT_NUMBER.split(text, ListLimits.ROWS + 1) : new String[] {text}) {
                plain.add(line.with(item));
            }
            requireFew(plain);
        }
        return plain;
    }

    /** Splits "Week 1: cat, dog, pig" into a title and its words. */
    private static List<TextLine> labelsApart(List<TextLine> lines) {
        boolean allLabelled = lines.stream().allMatch(line -> isLabelledList(line, true) || Titles.isTitle(line));
        List<TextLine> parted = new ArrayList<>();
        for (TextLine line : lines) {
            if (isLabelledList(line, allLabelled)) {
                int colon = line.text().indexOf(':') + 1;
                parted.add(line.with(line.text().substring(0, colon)));
                parted.add(line.with(line.text().substring(colon)));
            } else {
                parted.add(line);
            }
        }
        return parted;
    }

    private static boolean isLabelledList(TextLine line, boolean anyLabel) {
        Matcher labelled = LABELLED.matcher(line.text());
        if (!labelled.matches()) {
            return false;
        }
        String label = Text.tidy(labelled.group(1).replace(":", ""));
        boolean title = Titles.isTitle(Cell.of(label)) || Heading.of(label) == Heading.WORD;
        List<String> items = Arrays.stream(labelled.group(2).split("[,;]", 20))
                .limit(19)
                .map(Text::tidy)
                .toList();
        return (title || (anyLabel && Text.capitalised(label)))
                && items.size() >= 3
                && items.stream().allMatch(item -> Text.words(item) <= 2 && !Text.hasDigit(item));
    }

    /** Quizlet can put every card on one line, with semicolons between them. */
    private static List<TextLine> oneCardALine(List<TextLine> lines) {
        if (lines.size() != 1) {
            return lines;
        }
        TextLine only = lines.get(0);
        List<TextLine> cards = Arrays.stream(only.text().split(";", ListLimits.ROWS + 1))
                .filter(card -> !card.isBlank())
                .map(only::with)
                .toList();
        if (cards.size() < 2 || !Text.most(cards, card -> Separators.hasAny(card.text()))) {
            return lines;
        }
        requireFew(cards);
        List<TextLine> whole = new ArrayList<>();
        StringBuilder card = new StringBuilder();
        for (TextLine part : cards) {
            // A part with no term of its own is the rest of a definition that had a semicolon in it.
            if (!card.isEmpty() && Separators.hasAny(part.text())) {
                whole.add(only.with(card.toString()));
                card.setLength(0);
            }
            card.append(card.isEmpty() ? "" : ";").append(part.text());
        }
        whole.add(only.with(card.toString()));
        return whole;
    }
}
