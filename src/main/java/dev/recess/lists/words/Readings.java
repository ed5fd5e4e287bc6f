package dev.recess.lists.words;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Column;
import dev.recess.lists.sheet.Grid;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.Phrase;
import dev.recess.lists.sheet.Pick;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Reading;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Proposes which columns hold words and which hold clues. Where several readings are plausible, it asks. */
final class Readings {

    private static final int MOST_CHOICES = 12;

    private final Grid grid;
    private final List<Row> rows;
    private final ReadContext context;
    /** A person puts a space after a comma, and a program does not. */
    private final boolean typed;

    Readings(Grid grid, ReadContext context) {
        this.grid = grid;
        this.rows = grid.rows();
        this.context = context;
        this.typed = grid.sheet().separator().matches(" .*|[、，；]")
                || Text.most(
                        rows.stream().filter(row -> row.cells().size() > 1).toList(),
                        row -> row.cell(1).raw().startsWith(" "));
    }

    Stream<Pick> likeliest() {
        List<Column> all = grid.columns();
        if (!grid.top().isEmpty()) {
            return byHeadings();
        }
        if (grid.sheet().cards() && all.size() > 1) {
            return card(all.get(0), all.get(1));
        }
        if (rows.stream().allMatch(Row::isSingle)) {
            return grid.sheet().cards() ? grid.each(all) : Lines.read(rows, context);
        }
        boolean oneLine = rows.size() == 1
                && (all.size() > 2 || !grid.sheet().separator().equals("\t"))
                && !Text.isSentence(all.get(1).cells().get(0).item())
                && Text.most(all, column -> column.meanWords() < 3 && !column.isPictures());
        List<Column> columns = all.stream()
                .filter(column ->
                        !column.isBookkeeping() || (typed && column.cells().size() < 2))
                .toList();
        return oneLine || columns.isEmpty() ? grid.each(all) : byLook(columns);
    }

    private Stream<Pick> byHeadings() {
        List<Column> words = grid.having(Heading::isWords);
        List<Column> clues = grid.having(Heading::isClue).stream()
                .filter(column -> column.share(Column::isAddress) <= 0.5)
                .toList();
        List<Column> open = grid.having(Heading::canBeWords).stream()
                .filter(column -> grid.top(column).heading().isWords() || !column.isBookkeeping())
                .toList();
        if (open.isEmpty()
                || (words.isEmpty() && grid.top().stream().anyMatch(cell -> cell.heading() == Heading.WORD))) {
            return Stream.empty();
        }
        if (words.isEmpty() && !clues.isEmpty()) {
            return open.size() == 1
                    ? pair(open.get(0), best(clues))
                    : askWordColumn(open, best(clues), open, open.get(0));
        }
        if (open.size() == words.size()
                || grid.top().stream().anyMatch(cell -> cell.heading().isClue())) {
            return sideBySide(words.isEmpty() ? open : words, clues);
        }
        List<Column> languages = grid.having(heading -> heading == Heading.LANGUAGE);
        if (words.size() != 1 || grid.top(words.get(0)).heading() == Heading.GROUP) {
            return languages.size() > 1 ? askWordColumn(open, null, open, open.get(0)) : byLook(open);
        }
        Column word = words.get(0);
        List<Column> others =
                open.stream().filter(column -> column.index() != word.index()).toList();
        return Stream.concat(
                        others.stream().filter(column -> column.meanWords() >= 2.5 || column.isPictures()),
                        languages.stream())
                .findFirst()
                .map(clue -> pair(word, clue))
                .orElseGet(() -> askSecondColumn(word, others.get(0), open, "hints"));
    }

    private Stream<Pick> byLook(List<Column> columns) {
        if (columns.size() == 1) {
            return grid.each(columns);
        }
        Column first = columns.get(0);
        Column second = columns.get(1);
        List<Row> split = rows.stream().filter(row -> !row.isSingle()).toList();
        if (columns.size() > 2 && Text.most(split, row -> row.filled().size() > 2) && (typed || !overflows(second))) {
            return wide(columns, split);
        }
        if (second.isPictures()
                || first.isPictures()
                || first.script() != second.script()
                || (second.meanWords() >= Math.max(1.7, first.meanWords() + 0.5))
                || (first.meanWords() >= 3 && second.meanWords() < 1.5)
                || (columns.size() > 2 && !typed && overflows(second))) {
            return card(first, second);
        }
        if (Text.most(second.cells(), Cell::isMarked)
                || !grid.having(Heading::isWords).isEmpty()) {
            return grid.each(columns);
        }
        boolean words = 2 * second.cells().size() < first.cells().size()
                || (typed && columns.size() > 3)
                || ((!grid.top().isEmpty() || grid.sheet().separator().equals("/")) && !Looks.differ(first, second));
        return askSecondColumn(first, second, columns, words ? "words" : "hints");
    }

    /** Three cells or more to a row: words that run on, a grid, translations, or words with clues. */
    private Stream<Pick> wide(List<Column> columns, List<Row> split) {
        int usual = split.stream()
                .mapToInt(row -> row.filled().size())
                .sorted()
                .skip(split.size() / 2)
                .findFirst()
                .orElse(0);
        boolean regular = Text.most(split, row -> row.filled().size() == usual);
        Predicate<Column> isClue = column -> 2 * column.cells().size() >= split.size()
                && (column.isPictures() || column.share(text -> Text.words(Text.withoutBrackets(text)) >= 3) > 0.5);
        List<Column> clues = columns.stream().filter(isClue).toList();
        List<Column> words = columns.stream().filter(isClue.negate()).toList();
        List<Column> start = columns.subList(0, 3);
        if (clues.isEmpty() || words.isEmpty() || (typed && start.stream().noneMatch(isClue))) {
            boolean translated = start.stream().skip(1).anyMatch(column -> Looks.differ(start.get(0), column));
            boolean numbered = Text.most(start.get(1).cells(), Cell::isMarked);
            boolean plain = !grid.top().isEmpty()
                    || (typed && !regular)
                    || ((typed || split.size() < 3) && start.stream().allMatch(Looks::isEnglish));
            return numbered || (plain && !translated && !words.isEmpty())
                    ? grid.each(columns)
                    : askWordColumn(columns, null, columns, regular && translated ? start.get(0) : null);
        }
        if (!typed
                && words.size() == clues.size()
                && IntStream.range(0, words.size())
                        .allMatch(
                                at -> words.get(at).index() + 1 == clues.get(at).index())) {
            return sideBySide(words, clues);
        }
        List<Column> before = words.stream()
                .filter(column -> column.index() < clues.get(0).index())
                .toList();
        List<Column> likely = before.isEmpty() ? words : before;
        return likely.size() == 1 && words.size() <= 2 && !typed
                ? pair(likely.get(0), clues.get(0))
                : askWordColumn(likely, clues.get(0), columns, typed && words.size() > 3 ? null : likely.get(0));
    }

    private Stream<Pick> askSecondColumn(Column first, Column second, List<Column> all, String likeliest) {
        List<Reading> readings = List.of(
                Reading.of("second", "hints", () -> pair(first, second)),
                Reading.of("second", "words", () -> grid.each(all)),
                Reading.of("second", "swapped", () -> pair(second, first)),
                Reading.of("second", "ignore", () -> grid.pair(first.index(), Pick.NONE)));
        return context.choose("second-column", likeliest, readings, first.sample(), second.sample());
    }

    /** With no column of clues, the first other column gives them. With no likeliest column, all are likeliest. */
    private Stream<Pick> askWordColumn(
            List<Column> words, @Nullable Column clues, List<Column> all, @Nullable Column likeliest) {
        List<Reading> readings = new ArrayList<>();
        for (Column word : words.subList(0, Math.min(words.size(), likeliest == null ? 3 : MOST_CHOICES))) {
            Column clue = clues != null
                    ? clues
                    : words.get(word.index() == words.get(0).index() ? 1 : 0);
            readings.add(new Reading(
                    String.valueOf(word.index() + 1),
                    Phrase.of("lists.choice.quoted", word.sample()),
                    () -> pair(word, clue)));
        }
        readings.add(Reading.of("columns", "all", () -> grid.each(all)));
        return context.choose(
                "word-column", likeliest == null ? "all" : String.valueOf(likeliest.index() + 1), readings);
    }

    /** Grids side by side each have their own clues, on the same side of their words. */
    private Stream<Pick> sideBySide(List<Column> words, List<Column> clues) {
        if (words.size() == 1 && !clues.isEmpty()) {
            boolean quiz = grid.top(words.get(0)).heading() == Heading.ANSWER;
            return quiz ? card(words.get(0), best(clues)) : pair(words.get(0), best(clues));
        }
        TreeMap<Integer, Column> byIndex = new TreeMap<>();
        clues.forEach(column -> byIndex.put(column.index(), column));
        int side = !clues.isEmpty() && clues.get(0).index() < words.get(0).index() ? -1 : 1;
        return IntStream.range(0, words.size()).boxed().flatMap(at -> {
            int own = words.get(at).index();
            int next = at + side < 0 || at + side == words.size()
                    ? side * Integer.MAX_VALUE
                    : words.get(at + side).index();
            Collection<Column> beside =
                    byIndex.subMap(Math.min(own, next), Math.max(own, next)).values();
            return grid.pair(own, beside.isEmpty() ? Pick.NONE : best(beside).index());
        });
    }

    private Column best(Collection<Column> clues) {
        return Collections.min(
                clues, Comparator.comparing(column -> grid.top(column).heading()));
    }

    /** Front first, unless the fronts are plainly the definitions. */
    private Stream<Pick> card(Column front, Column back) {
        boolean reversed = front.isPictures() || (front.meanWords() >= 3 && back.meanWords() < 1.5);
        return reversed ? pair(back, front) : pair(front, back);
    }

    private Stream<Pick> pair(Column words, Column clues) {
        boolean joined = clues.index() > words.index() && overflows(clues);
        return rows.stream()
                .map(row -> joined ? row.joinedFrom(clues.index(), grid.sheet().separator()) : row)
                .map(row -> new Pick(row, words.index(), clues.index()));
    }

    /** Whether the cells after the clues are the rest of definitions that had commas and no quotes around them. */
    private boolean overflows(Column clues) {
        int next = clues.index() + 1;
        List<Row> longer =
                rows.stream().filter(row -> row.cells().size() > next).toList();
        boolean spaced = Text.most(longer, row -> row.cell(next).raw().matches("(?s)[ \\d].*"));
        boolean unquoted = grid.top().isEmpty()
                ? (spaced && (!typed || clues.meanWords() >= 2 || 2 * longer.size() < rows.size()))
                : next == grid.top().size();
        return unquoted && !grid.sheet().separator().isBlank();
    }
}
