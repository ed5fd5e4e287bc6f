package dev.recess.lists.file;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Definitions;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Titles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the rows and cells in typed, pasted or exported text. */
final class PlainText {

    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"])\"?[,;\\s]*+");
    private static final Pattern NUMBERED = Pattern.compile("\\s*+\\d{1,4}[.)]");
    private static final Pattern NEXT_NUMBER =
            Pattern.compile("(?<=[\\p{L}\\p{M}_])[,;]?\\h++(?=\\d{1,4}[.)]\\h*+\\p{L})");
    private static final Pattern TIGHT_BULLET = Pattern.compile("^\\h*+(?:[-*](?=\\p{L})|o\\t)");
    private static final Pattern LABELLED = Pattern.compile("([^:,;\\t\"]{1,60}?)(:| [-–—])\\**+\\h++(\\S.*+)");
    private static final Pattern CARD_END = Pattern.compile("[;/\\\\|@#$%^&*_+=<>~]{2,10}+");
    /** A Markdown heading or an export's remark. A column of numbers can be headed with "#" too. */
    private static final Pattern COMMENT = Pattern.compile("(?:##++ |# (?!\\d))[^\\t|]*+");

    private PlainText() {}

    static Sheet sheet(List<TextLine> all, ReadContext context) {
        List<TextLine> lines = Series.of(all).where(line -> !line.text().startsWith("```"));
        if (Anki.wrote(lines) && context.answer("separator") == null) {
            return Anki.sheet(lines, context);
        }
        Matcher stated =
                SEPARATOR_LINE.matcher(lines.isEmpty() ? "" : lines.get(0).text());
        String own = Separators.own(context).orElse(stated.matches() ? stated.group(1) : null);
        lines = withPlainMarkers(
                WeekLines.withoutHeadings(lines.subList(stated.matches() ? 1 : 0, lines.size()), context));
        lines = oneCardALine(withoutLabels(lines, context), own);
        String separator = own == null ? Separators.choose(lines) : own;
        Sheet sheet = Separators.split(lines, separator, context);
        boolean anki = separator.equals("\t") && Anki.leftMarkup(sheet);
        return anki ? new Sheet(sheet.map(row -> Anki.withoutMarkup(row, context)), separator, true) : sheet;
    }

    /** Spells out bullets that are only bullets because most lines have them, and splits "1. rain 2. play". */
    private static List<TextLine> withPlainMarkers(List<TextLine> lines) {
        boolean bullets =
                Series.of(lines).most(line -> TIGHT_BULLET.matcher(line.text()).find());
        List<TextLine> plain = new ArrayList<>();
        for (TextLine line : lines) {
            String text = bullets ? TIGHT_BULLET.matcher(line.text()).replaceFirst("• ") : line.text();
            boolean numbered = NUMBERED.matcher(text).lookingAt() && !WeekLines.hasSeveral(text);
            for (String item : numbered ? NEXT_NUMBER.split(text, ListLimits.ROWS + 1) : new String[] {text}) {
                plain.add(line.with(item));
            }
            ListLimits.requireEntries(plain.size() <= ListLimits.ROWS);
        }
        return plain;
    }

    /** Takes the label off "Week 1: cat, dog, pig" and "Bonus: pineapple", but not off "bonus: something extra". */
    private static List<TextLine> withoutLabels(List<TextLine> lines, ReadContext context) {
        Predicate<String> isEntry = text -> !Titles.isTitle(text) && !Titles.isBonus(text.split(":", 2)[0]);
        Series<String> sample =
                Series.of(lines.stream().limit(200).map(TextLine::text).filter(isEntry));
        boolean themes = sample.most(text -> isList(text.substring(text.indexOf(':') + 1), 3));
        boolean glossary = sample.most(text -> Definitions.start(text) >= 0);
        List<TextLine> kept = new ArrayList<>();
        for (TextLine line : lines) {
            Matcher parts = LABELLED.matcher(line.text());
            Cell label = parts.matches() ? Cell.of(parts.group(1).replace("**", "")) : Cell.EMPTY;
            if (COMMENT.matcher(line.text()).matches()
                    && Separators.betweenHeadings(line).isEmpty()) {
                context.skip(line.sheet(), line.number(), Text.tidy(line.text().replaceFirst("#+", "")), Reason.TITLE);
            } else if (!label.isEmpty()
                    && isLabel(label, parts.group(3), themes && parts.group(2).equals(":"), glossary)) {
                context.skip(line.sheet(), line.number(), label.item(), Reason.TITLE);
                kept.add(line.with((label.isMarked() ? "• " : "") + parts.group(3)));
            } else {
                kept.add(line);
            }
        }
        return kept;
    }

    private static boolean isLabel(Cell marked, String rest, boolean themes, boolean glossary) {
        Cell label = marked.isMarked() ? Cell.of(marked.item()) : marked;
        boolean list = isList(rest, themes ? 2 : 3);
        if (Titles.isBonus(label.item())) {
            return label.words() > 1 || Definitions.start(rest) >= 0 || (!glossary && (list || Text.words(rest) <= 3));
        }
        if (label.heading() == Heading.GROUP && Text.startsLowerCase(rest) && !Text.hasDigit(rest)) {
            return list
                    || (label.isCapitalised()
                            && (Text.words(rest) >= 3 || label.item().endsWith("ords")));
        }
        boolean theme = themes && (label.isCapitalised() || rest.split(",", 5).length == 5);
        return list && (theme || label.heading() == Heading.WORD || Titles.isTitle(label));
    }

    static boolean isList(String text, int least) {
        List<String> items = List.of(Text.shorten(text, 400).replace(';', ',').split(","));
        return items.size() >= least
                && Series.of(items).most(item -> Text.words(item.strip()) <= 2 && !Text.hasDigit(item));
    }

    /** Quizlet can put every card on one line, with semicolons or signs of the user's own between them. */
    private static List<TextLine> oneCardALine(List<TextLine> lines, @Nullable String own) {
        String text = lines.size() == 1 ? lines.get(0).text() : "";
        String inner = own == null ? Separators.first(text).orElse("") : own;
        Stream<String> signs = CARD_END.matcher(text).results().map(MatchResult::group);
        String end = signs.filter(sign -> !sign.equals(inner)).findFirst().orElse(";");
        Predicate<String> isCard =
                part -> own == null ? !Separators.first(part).orElse("  ").equals("  ") : part.contains(own);
        List<String> parts =
                Series.of(Text.split(text, end, ListLimits.ROWS + 1)).where(part -> !part.isBlank());
        if (parts.size() < 2 || !Series.of(parts).most(isCard)) {
            return lines;
        }
        ListLimits.requireEntries(parts.size() <= ListLimits.ROWS);
        // A part with no term of its own is the rest of a definition that had a semicolon in it.
        String cards = String.join("", Series.of(parts).map(part -> (isCard.test(part) ? "\n" : end) + part));
        return cards.substring(1).lines().map(lines.get(0)::with).toList();
    }
}
