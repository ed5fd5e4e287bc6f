package dev.recess.lists.words;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Column;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.words.ColumnLayout.Pair;
import dev.recess.lists.words.ColumnQuestions.Second;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads words that have no headings over them, by the look of each column. */
final class BareList {

    private final Sheet sheet;
    private final EntryCollector entries;
    private final ReadContext context;

    BareList(Sheet sheet, EntryCollector entries, ReadContext context) {
        this.sheet = sheet;
        this.entries = entries;
        this.context = context;
    }

    void read(List<Row> all) {
        List<Row> rows = all.stream().map(Row::withoutMarkers).toList();
        rows = sheet.cards() ? rows : Worksheet.withoutTitles(rows, context);
        if (rows.size() == 1 && rows.get(0).cells().size() > 2) {
            rows = List.of(withoutAnd(rows.get(0)));
        }
        boolean lines = !sheet.cards() && rows.stream().allMatch(Row::isSingle);
        if (lines) {
            rows = TypedLines.split(rows, context);
        }
        List<Column> columns = Column.of(rows);
        if (!columns.isEmpty()) {
            add(rows, columns, lines || sheet.cards() ? cards(columns) : layout(rows, columns));
        }
        entries.endTable();
    }

    /** "cat, dog, and hen." is three words. */
    private static Row withoutAnd(Row row) {
        List<Cell> cells = new ArrayList<>(row.cells());
        Cell last = cells.get(cells.size() - 1);
        if (Text.words(last.item()) <= 3 && Text.words(row.cell(1).item()) <= 2) {
            cells.set(cells.size() - 1, last.withItem(last.item().replaceAll("^and |(?<=\\p{L}{2})\\.$", "")));
        }
        return row.with(cells);
    }

    private void add(List<Row> rows, List<Column> columns, ColumnLayout layout) {
        List<Column> unused = layout.unused(columns);
        if (layout.pairs().stream().allMatch(pair -> pair.clues() == null)) {
            entries.addGrid(rows, layout.pairs().stream().map(Pair::words).toList());
        } else {
            for (Pair pair : layout.pairs()) {
                int clues = Objects.requireNonNull(pair.clues()).index();
                boolean rest =
                        layout.pairs().size() == 1 && clues > pair.words().index() && overflows(rows, clues);
                for (Row row : rows) {
                    String clue = rest
                            ? EntryCollector.rest(row, clues, sheet.separator())
                            : row.cell(clues).text();
                    entries.add(row, row.cell(pair.words().index()), clue);
                }
                unused = unused.stream()
                        .filter(column -> !rest || column.index() < clues)
                        .toList();
            }
        }
        unused.forEach(column -> entries.skipColumn(sheet, column, ""));
    }

    /** Whether the cells after the clues are the rest of definitions that had commas and no quotes around them. */
    private boolean overflows(List<Row> rows, int clues) {
        List<Row> longer =
                rows.stream().filter(row -> row.cells().size() > clues + 1).toList();
        boolean spaced = Text.most(longer, row -> row.cell(clues + 1).raw().matches("(?s)[ \\d].*"));
        boolean spacedAnyway = Text.most(longer, row -> row.cell(clues).raw().startsWith(" "));
        return sheet.separator().matches("[,;]") && spaced && (longer.size() < rows.size() || !spacedAnyway);
    }

    /** Front first, unless the fronts are plainly the definitions. */
    private static ColumnLayout cards(List<Column> columns) {
        if (columns.size() == 1) {
            return ColumnLayout.of(columns.get(0), null);
        }
        Column front = columns.get(0);
        Column back = columns.get(1);
        boolean reversed = front.isPictures() || (front.meanWords() >= 3 && back.meanWords() < 1.5);
        return reversed ? ColumnLayout.of(back, front) : ColumnLayout.of(front, back);
    }

    private ColumnLayout layout(List<Row> rows, List<Column> all) {
        List<Column> columns =
                all.stream().filter(column -> !column.isBookkeeping()).toList();
        boolean flowing = rows.size() == 1
                && (all.size() > 2 || !sheet.separator().equals("\t"))
                && !Text.isSentence(all.get(1).cells().get(0).item())
                && Text.most(all, column -> column.meanWords() < 3 && !column.isPictures());
        if (flowing || columns.isEmpty()) {
            return ColumnLayout.allWords(all);
        }
        Column first = columns.get(0);
        Map<Boolean, List<Column>> byLook = columns.stream().collect(Collectors.partitioningBy(column -> {
            boolean sparse = 2 * column.cells().size() < rows.size() && columns.size() > 2;
            return column.isPictures() || column.meanWords() >= (column.index() == first.index() || sparse ? 2.5 : 1.7);
        }));
        List<Column> clues = Objects.requireNonNull(byLook.get(true));
        List<Column> words = Objects.requireNonNull(byLook.get(false));
        if (clues.isEmpty()) {
            return shortColumns(words);
        }
        if (words.isEmpty()) {
            return cards(columns);
        }
        if (words.size() > 1
                && words.size() == clues.size()
                && alternate(words, clues)
                && words.size() <= 6
                && 2 * clues.get(1).cells().size() >= rows.size()
                && !overflows(rows, clues.get(0).index())) {
            return new ColumnLayout(IntStream.range(0, words.size())
                    .mapToObj(at -> new Pair(words.get(at), clues.get(at)))
                    .toList());
        }
        List<Column> before = words.stream()
                .filter(column -> column.index() < clues.get(0).index())
                .toList();
        Column word = ColumnQuestions.whichIsTheWord(before.isEmpty() ? words : before, context);
        return ColumnLayout.of(word, clues.get(0));
    }

    private static boolean alternate(List<Column> words, List<Column> clues) {
        return IntStream.range(0, words.size())
                .allMatch(at -> words.get(at).index() + 1 == clues.get(at).index());
    }

    /** Three or more are a grid of words. Two could as well be translations or opposites. */
    private ColumnLayout shortColumns(List<Column> columns) {
        if (columns.size() != 2 || Text.most(columns.get(1).cells(), Cell::isMarked)) {
            return ColumnLayout.allWords(columns);
        }
        Column first = columns.get(0);
        Column second = columns.get(1);
        if (first.script() != second.script()) {
            return ColumnLayout.of(first, second);
        }
        boolean few = 2 * second.cells().size() < first.cells().size();
        return ColumnLayout.asked(first, second, few ? Second.WORDS : Second.HINTS, context);
    }
}
