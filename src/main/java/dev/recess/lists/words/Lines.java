package dev.recess.lists.words;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Column;
import dev.recess.lists.sheet.Definitions;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.Pick;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Reading;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Text;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads lines with one cell each: a word, a word and its clue, several words, or the clue for the line above. */
final class Lines {

    /** Words that a definition or a saying is seldom without. */
    private static final Pattern LITTLE_WORD = Pattern.compile(
            "(?i)\\b(?:an?|the|of|to|is|in|that|you|el|la|de|un|une|una|que|les?|der|die|das|ein|eine|zu)\\b");

    private static final Pattern NOT_A_WORD = Pattern.compile(" ?[/,] ?| \\P{L}++$|^\\P{L}++ ");

    private Lines() {}

    /** Makes a second column of what follows a dash or colon. */
    static Sheet withDefinitions(Sheet lines) {
        boolean defined = lines.all(Row::isSingle) && lines.any(row -> Definitions.start(row.item()) >= 0);
        return defined && !definitionsAlternate(lines.rows())
                ? new Sheet(lines.map(row -> row.with(Definitions.split(row.first()))), "\t", true)
                : lines;
    }

    static Stream<Pick> read(Sheet sheet, ReadContext context) {
        List<Row> lines = sheet.rows();
        Supplier<Stream<Pick>> whole = () -> lines.stream().flatMap(Row::picks);
        if (definitionsAlternate(lines)) {
            return pairs(lines, 0);
        }
        Column first = everySecond(lines, lines.size() % 2);
        Column second = everySecond(lines, lines.size() % 2 + 1);
        if (lines.size() >= 6 && Looks.differ(first, second)) {
            List<Reading> readings = List.of(
                    Reading.of("second", "hints", () -> pairs(lines, 0)),
                    Reading.of("second", "words", whole),
                    Reading.of("second", "swapped", () -> pairs(lines, 1)));
            return context.choose("second-line", "hints", readings, first.sample(), second.sample());
        }
        boolean longer =
                lines.size() == 1 || 3 * sheet.where(row -> words(row) > 2).size() >= lines.size();
        boolean spaced = longer && sheet.most(row -> words(row) > (row.first().number() > 0 ? 3 : 1));
        return spaced && context.answer("separator") == null ? spaced(sheet, whole, context) : whole.get();
    }

    /** Several words with spaces between them, which do not read as a phrase. */
    static boolean isRunOfWords(Row row) {
        return words(row) > 3 && row.first().isLowerCase() && !readsAsPhrase(row.first());
    }

    static boolean readsAsPhrase(Cell cell) {
        return LITTLE_WORD.matcher(cell.item()).find();
    }

    private static Stream<Pick> spaced(Sheet sheet, Supplier<Stream<Pick>> whole, ReadContext context) {
        List<Row> lines = sheet.rows();
        boolean prose = sheet.most(row -> row.item().matches(".*[.!?]"));
        boolean phrases = sheet.most(row -> readsAsPhrase(row.first()));
        boolean many = sheet.most(row -> words(row) > 3);
        boolean tiny = sheet.all(row -> row.item().matches("(?:\\p{L}{1,4}+(?: |$))++"));
        boolean sure = lines.size() == 1 ? many || (words(lines.get(0)) == 3 && !phrases) : !phrases && (many || tiny);
        Supplier<Stream<Pick>> each = () ->
                lines.stream().flatMap(row -> parts(row, ListLimits.ENTRIES + 1).picks());
        List<Reading> readings = List.of(
                Reading.of("spaces", "words", each),
                Reading.of("spaces", "lines", whole),
                Reading.of("spaces", "hints", () -> lines.stream().map(row -> new Pick(parts(row, 2), 0, 1))));
        String likeliest = !prose && (many || sheet.any(Lines::isRunOfWords)) ? "words" : "lines";
        String example = Text.shorten(lines.get(0).item(), 60);
        return sure && !prose ? each.get() : context.choose("spaces", likeliest, readings, example);
    }

    private static Row parts(Row row, int most) {
        return row.with(Series.of(Text.split(row.item(), " ", most)).map(Cell::of));
    }

    /** Each word on one line and its definition on the next, as copied from a page of flash cards. */
    private static boolean definitionsAlternate(List<Row> lines) {
        Predicate<Cell> defines = cell -> cell.words() >= 3
                && Definitions.start(cell.item()) != cell.item().indexOf(' ');
        boolean even = lines.size() >= 4 && lines.size() % 2 == 0;
        return even
                && everySecond(lines, 0).all(cell -> cell.words() <= 2)
                && everySecond(lines, 1).most(defines);
    }

    private static Column everySecond(List<Row> lines, int from) {
        IntStream places = IntStream.iterate(from, at -> at < lines.size(), at -> at + 2);
        return new Column(
                from, Cell.EMPTY, places.mapToObj(at -> lines.get(at).first()).toList());
    }

    /** An odd line is the first, which is likely to be a title. */
    private static Stream<Pick> pairs(List<Row> lines, int main) {
        List<Cell> cells = Series.of(lines).map(Row::first);
        Stream<Pick> pairs = IntStream.iterate(lines.size() % 2, at -> at < lines.size(), at -> at + 2)
                .mapToObj(at -> new Pick(lines.get(at).with(cells.subList(at, at + 2)), main, 1 - main));
        return Stream.concat(lines.stream().limit(lines.size() % 2).flatMap(Row::picks), pairs);
    }

    /** The words of a line, without its notes, alternatives, pictures and marks. */
    private static int words(Row row) {
        String text = Text.withoutBrackets(Text.shorten(row.item(), 200));
        return Text.words(NOT_A_WORD.matcher(text).replaceAll(""));
    }
}
