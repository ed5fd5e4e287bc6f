package dev.recess.lists.words;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Column;
import dev.recess.lists.sheet.Definitions;
import dev.recess.lists.sheet.Grid;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.Pick;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Reading;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Text;
import java.util.List;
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
    static Grid withDefinitions(Grid grid) {
        List<Row> lines = grid.rows();
        if (grid.sheet().cards()
                || !lines.stream().allMatch(Row::isSingle)
                || definitionsAlternate(lines)
                || lines.stream().allMatch(row -> Definitions.start(row.first().item()) < 0)) {
            return grid;
        }
        List<Row> rows = lines.stream()
                .map(row -> row.with(Definitions.split(row.first())))
                .toList();
        return new Grid(new Sheet(grid.sheet().name(), rows, "\t", true), List.of(), Column.of(rows), grid.shift());
    }

    static Stream<Pick> read(List<Row> lines, ReadContext context) {
        if (definitionsAlternate(lines)) {
            return pairs(lines, 0);
        }
        boolean spaced = Text.most(lines, row -> words(row) > 1)
                && (lines.size() == 1
                        || lines.stream().filter(row -> words(row) > 2).count() * 3 >= lines.size());
        boolean numbered = Text.most(lines, row -> row.first().number() > 0 && words(row) < 4);
        if (lines.size() >= 6 && Looks.differ(every(lines, 0), every(lines, 1))) {
            List<Reading> readings = List.of(
                    Reading.of("second", "hints", () -> pairs(lines, 0)),
                    Reading.of("second", "words", () -> lines.stream().flatMap(Row::picks)),
                    Reading.of("second", "swapped", () -> pairs(lines, 1)));
            return context.choose(
                    "second-line",
                    "hints",
                    readings,
                    every(lines, lines.size() % 2).sample(),
                    every(lines, lines.size() % 2 + 1).sample());
        }
        return spaced && !numbered && context.answer("separator") == null
                ? spaced(lines, context)
                : lines.stream().flatMap(Row::picks);
    }

    /** Several words with spaces between them, which do not read as a phrase. */
    static boolean isRunOfWords(Row row) {
        return words(row) > 3
                && Text.startsLowerCase(row.text())
                && !LITTLE_WORD.matcher(row.text()).find();
    }

    private static Stream<Pick> spaced(List<Row> lines, ReadContext context) {
        boolean prose = Text.most(lines, row -> row.text().matches(".*[.!?]"));
        boolean phrases =
                Text.most(lines, row -> LITTLE_WORD.matcher(row.text()).find());
        boolean many = Text.most(lines, row -> words(row) > 3);
        boolean tiny = lines.stream().allMatch(row -> row.first().item().matches("(?:\\p{L}{1,4}+(?: |$))++"));
        boolean sure = lines.size() == 1 ? many || (words(lines.get(0)) == 3 && !phrases) : !phrases && (many || tiny);
        List<Reading> readings = List.of(
                Reading.of("spaces", "words", () -> eachWord(lines)),
                Reading.of("spaces", "lines", () -> lines.stream().flatMap(Row::picks)),
                Reading.of("spaces", "hints", () -> lines.stream().map(row -> new Pick(parts(row, 2), 0, 1))));
        return sure && !prose
                ? eachWord(lines)
                : context.choose(
                        "spaces",
                        !prose && (many || lines.stream().anyMatch(Lines::isRunOfWords)) ? "words" : "lines",
                        readings,
                        Text.shorten(lines.get(0).first().item(), 60));
    }

    private static Stream<Pick> eachWord(List<Row> lines) {
        return lines.stream().flatMap(row -> parts(row, ListLimits.ENTRIES + 1).picks());
    }

    private static Row parts(Row row, int most) {
        return row.with(
                Text.split(row.first().item(), " ", most).stream().map(Cell::of).toList());
    }

    /** Each word on one line and its definition on the next, as copied from a page of flash cards. */
    private static boolean definitionsAlternate(List<Row> lines) {
        return lines.size() >= 4
                && lines.size() % 2 == 0
                && every(lines, 0).share(text -> Text.words(Text.withoutBrackets(text)) <= 2) > 0.8
                && every(lines, 1)
                                .share(text -> Text.words(Text.withoutBrackets(text)) >= 3
                                        && Definitions.start(text) != text.indexOf(' '))
                        > 0.5;
    }

    private static Column every(List<Row> lines, int from) {
        return new Column(
                from,
                IntStream.iterate(from, at -> at < lines.size(), at -> at + 2)
                        .mapToObj(at -> lines.get(at).first())
                        .toList());
    }

    /** An odd line is the first, which is likely to be a title. */
    private static Stream<Pick> pairs(List<Row> lines, int main) {
        Stream<Pick> pairs = IntStream.iterate(lines.size() % 2, at -> at < lines.size(), at -> at + 2)
                .mapToObj(at -> lines.get(at)
                        .with(List.of(lines.get(at).first(), lines.get(at + 1).first())))
                .map(row -> new Pick(row, main, 1 - main));
        return Stream.concat(lines.stream().limit(lines.size() % 2).flatMap(Row::picks), pairs);
    }

    /** The words of a line, without its notes, alternatives, pictures and marks. */
    private static int words(Row row) {
        return Text.words(NOT_A_WORD
                .matcher(Text.withoutBrackets(Text.shorten(row.first().item(), 200)))
                .replaceAll(""));
    }
}
