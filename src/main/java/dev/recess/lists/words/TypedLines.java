package dev.recess.lists.words;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Definitions;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.Phrase;
import dev.recess.lists.sheet.Question.Choice;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Text;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads lines that have no separator between cells: each gives a word, a word and its clue, or several words. */
final class TypedLines {

    /** Words that a definition or a saying is seldom without. */
    private static final Pattern LITTLE_WORD = Pattern.compile(
            "(?i)\\b(?:an?|the|of|to|is|in|that|you|el|la|de|un|une|una|que|les?|der|die|das|ein|eine|zu)\\b");

    private TypedLines() {}

    /** Gives rows of a word and perhaps a clue. */
    static List<Row> split(List<Row> lines, ReadContext context) {
        List<Row> rows = lines.stream()
                .map(row -> row.with(Definitions.split(row.first())))
                .toList();
        if (rows.stream().anyMatch(row -> row.cells().size() > 1) && !alternate(lines)) {
            return rows;
        }
        if (alternate(lines)) {
            return IntStream.range(0, lines.size() / 2)
                    .mapToObj(at -> lines.get(2 * at)
                            .with(List.of(
                                    lines.get(2 * at).first(),
                                    lines.get(2 * at + 1).first())))
                    .toList();
        }
        int enough = rows.size() == 1 ? 2 : 3;
        if (!Text.most(rows, row -> !row.first().isMarked() && letterWords(row.first()) >= enough)) {
            return rows;
        }
        return switch (meaningOfSpaces(rows, context)) {
            case "words" -> eachWord(rows);
            case "hints" -> rows.stream().map(row -> row.with(parts(row, 2))).toList();
            default -> rows;
        };
    }

    /** Each word on one line and its definition on the next, as copied from a page of flash cards. */
    private static boolean alternate(List<Row> lines) {
        if (lines.size() < 4 || lines.size() % 2 != 0) {
            return false;
        }
        List<Integer> cards =
                IntStream.range(0, lines.size() / 2).map(at -> 2 * at).boxed().toList();
        return cards.stream().allMatch(at -> Text.words(lines.get(at).first().item()) <= 2)
                && Text.most(cards, at -> Text.words(lines.get(at + 1).first().item()) >= 3);
    }

    private static int letterWords(Cell cell) {
        String text = cell.item();
        int from = Text.afterPictures(text);
        return Text.words(
                text.substring(from, Math.max(from, Text.beforePictures(text))).strip());
    }

    private static String meaningOfSpaces(List<Row> rows, ReadContext context) {
        String first = rows.get(0).first().item();
        boolean prose = Text.most(rows, row -> row.text().matches(".*[.!?]"));
        boolean phrases = Text.most(rows, row -> LITTLE_WORD.matcher(row.text()).find());
        boolean sure = rows.size() == 1 ? Text.words(first) > 3 || (Text.words(first) == 3 && !phrases) : !phrases;
        if (sure && !prose) {
            return "words";
        }
        Choice words = Choice.of("words", "lists.choice.spaces.words");
        Choice lines = Choice.of("lines", "lists.choice.spaces.lines");
        Choice clues = Choice.of("hints", "lists.choice.spaces.hints");
        boolean brief = Text.most(rows, row -> Text.words(row.text()) <= 3);
        return context.ask(
                "spaces",
                Phrase.of("lists.question.spaces", Text.shorten(first, 60)),
                brief || prose ? List.of(lines, words, clues) : List.of(words, lines, clues));
    }

    private static List<Row> eachWord(List<Row> rows) {
        if (rows.stream().mapToLong(row -> Text.words(row.first().item())).sum() > ListLimits.ENTRIES) {
            throw ListLimits.tooManyEntries();
        }
        return rows.stream()
                .flatMap(row -> parts(row, 0).stream().map(cell -> row.with(List.of(cell))))
                .toList();
    }

    private static List<Cell> parts(Row row, int most) {
        return Arrays.stream(row.first().item().split(" ", most)).map(Cell::of).toList();
    }
}
