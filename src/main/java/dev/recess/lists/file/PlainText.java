package dev.recess.lists.file;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Definitions;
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
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the rows and cells in typed, pasted or exported text. */
final class PlainText {

    private static final Pattern LINE_END = Pattern.compile("\\R");
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"])\"?[,;\\s]*+");
    private static final Pattern NUMBERED = Pattern.compile("\\s*+\\d{1,4}[.)]");
    private static final Pattern NEXT_NUMBER =
            Pattern.compile("(?<=[\\p{L}\\p{M}_])[,;]?\\h++(?=\\d{1,4}[.)]\\h*+\\p{L})");
    private static final Pattern TIGHT_BULLET = Pattern.compile("^\\h*+(?:[-*](?=\\p{L})|o\\t)");
    private static final Pattern LABELLED = Pattern.compile("([^:,;\\t\"]{1,60}?)(:| [-–—])\\**+\\h++(\\S.*+)");
    private static final Pattern CARD_END = Pattern.compile("[;/\\\\|@#$%^&*_+=<>~]{2,10}+");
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
        if (Anki.wrote(lines) && context.answer("separator") == null) {
            return Anki.sheet(name, lines, context);
        }
        Matcher stated =
                SEPARATOR_LINE.matcher(lines.isEmpty() ? "" : lines.get(0).text());
        boolean states = stated.matches();
        String own = Separators.own(context).orElse(states ? stated.group(1) : null);
        lines = withoutComments(name, lines.subList(states ? 1 : 0, lines.size()), context);
        lines = oneCardALine(withoutLabels(name, withPlainMarkers(lines), context), own);
        String separator = own == null ? Separators.choose(lines) : own;
        context.splitAt(Separators.name(separator));
        List<Row> rows = Separators.split(name, lines, separator, context.cells());
        boolean anki = separator.equals("\t") && Anki.leftMarkup(rows);
        return new Sheet(
                name,
                anki
                        ? rows.stream()
                                .map(row -> Anki.withoutMarkup(row, context.cells()))
                                .toList()
                        : rows,
                separator,
                anki);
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
            if (line.text().matches("(?:##++ |# (?!\\d))[^\\t|]*+") && !Separators.splitsHeadings(line)) {
                context.skip(name, line.number(), Text.tidy(line.text().replaceFirst("#+", "")), Reason.TITLE);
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

    /** Takes the label off "Week 1: cat, dog, pig" and "Bonus: pineapple", but not off "bonus: something extra". */
    private static List<TextLine> withoutLabels(@Nullable String name, List<TextLine> lines, ReadContext context) {
        List<TextLine> sample =
                lines.stream().limit(200).filter(line -> !Titles.isTitle(line)).toList();
        boolean themes = Text.most(
                sample, line -> isList(line.text().substring(line.text().indexOf(':') + 1)));
        boolean glossary = Text.most(
                sample.stream()
                        .filter(line -> !Titles.isBonus(line.text().split(":", 2)[0]))
                        .toList(),
                line -> Definitions.start(line.text()) >= 0);
        List<TextLine> kept = new ArrayList<>();
        for (TextLine line : lines) {
            Matcher parts = LABELLED.matcher(line.text());
            Cell label = parts.matches() ? Cell.of(parts.group(1).replace("**", "")) : Cell.EMPTY;
            if (!label.isEmpty()
                    && isLabel(
                            label.item(),
                            parts.group(3),
                            themes && parts.group(2).equals(":"),
                            glossary)) {
                context.skip(name, line.number(), label.item(), Reason.TITLE);
                kept.add(line.with((label.isMarked() ? "• " : "") + parts.group(3)));
            } else {
                kept.add(line);
            }
        }
        return kept;
    }

    private static boolean isLabel(String label, String rest, boolean themes, boolean glossary) {
        Heading heading = Heading.of(label);
        boolean list = isList(rest);
        if (Titles.isBonus(label)) {
            return Text.words(label) > 1
                    || Definitions.start(rest) >= 0
                    || (!glossary && (list || Text.words(rest) <= 3));
        }
        if (heading == Heading.GROUP && Text.capitalised(label) && Text.startsLowerCase(rest) && !Text.hasDigit(rest)) {
            return list || Text.words(rest) >= 3 || Text.key(label).endsWith("words");
        }
        return list
                && (heading == Heading.WORD
                        || Titles.isTitle(Cell.of(label))
                        || (themes && (Text.capitalised(label) || rest.split(",", 5).length == 5)));
    }

    private static boolean isList(String text) {
        List<String> items =
                Stream.of(Text.shorten(text, 400).split("[,;]")).map(Text::tidy).toList();
        return items.size() >= 3 && Text.most(items, item -> Text.words(item) <= 2 && !Text.hasDigit(item));
    }

    /** Quizlet can put every card on one line, with semicolons or signs of the user's own between them. */
    private static List<TextLine> oneCardALine(List<TextLine> lines, @Nullable String own) {
        String text = lines.size() == 1 ? lines.get(0).text() : "";
        String inner = own == null ? Separators.first(text).orElse("") : own;
        String end = CARD_END.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(sign -> !sign.equals(inner))
                .findFirst()
                .orElse(";");
        Predicate<String> isCard = part -> own == null
                ? Separators.first(part)
                        .filter(sign -> !sign.isBlank() || sign.length() == 1)
                        .isPresent()
                : part.contains(own);
        List<String> parts = Text.split(text, end, ListLimits.ROWS + 1).stream()
                .filter(part -> !part.isBlank())
                .toList();
        if (parts.size() < 2 || !Text.most(parts, isCard)) {
            return lines;
        }
        // A part with no term of its own is the rest of a definition that had a semicolon in it.
        List<TextLine> cards = parts.stream()
                .map(part -> (isCard.test(part) ? "\n" : end) + part)
                .collect(Collectors.joining())
                .substring(1)
                .lines()
                .map(lines.get(0)::with)
                .toList();
        requireFew(cards);
        return cards;
    }
}
