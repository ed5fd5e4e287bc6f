package dev.recess.lists.words;

import dev.recess.game.WordList.Entry;
import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Column;
import dev.recess.lists.sheet.Definitions;
import dev.recess.lists.sheet.Found;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Collects the entries of a file, given which cells are words and which are clues. */
final class EntryCollector {

    private static final Pattern PART_OF_SPEECH =
            Pattern.compile("(?i) \\((?:" + Definitions.PART_OF_SPEECH + ")\\.?\\)$");

    private final ReadContext context;
    private final List<Found<Entry>> all = new ArrayList<>();
    private int tableStart;

    EntryCollector(ReadContext context) {
        this.context = context;
    }

    List<Found<Entry>> all() {
        return all;
    }

    void add(Row row, Cell word, String clue) {
        if (word.isEmpty()) {
            if (!clue.isEmpty()) {
                context.skip(row, clue, Reason.NO_WORD);
            }
            return;
        }
        if (all.size() == ListLimits.ENTRIES) {
            throw ListLimits.tooManyEntries();
        }
        String text = word.item();
        Matcher label = PART_OF_SPEECH.matcher(text);
        if (label.find()) {
            context.skip(row, label.group().strip(), Reason.LABEL);
            text = text.substring(0, label.start());
        }
        all.add(new Found<>(clue.isEmpty() ? withPicture(text) : new Entry(text, clue), row, word.number()));
    }

    /** Every cell is a word, row by row. */
    void addGrid(List<Row> rows, List<Column> columns) {
        Set<Integer> used = columns.stream().map(Column::index).collect(Collectors.toSet());
        for (Row row : rows) {
            IntStream.range(0, row.cells().size())
                    .filter(used::contains)
                    .forEach(index -> add(row, row.cell(index), ""));
        }
    }

    void skipColumn(Sheet sheet, Column column, String heading) {
        context.skip(sheet.name(), null, heading.isEmpty() ? column.sample() : heading, Reason.COLUMN);
    }

    /** Puts the entries since the last table in the order of their numbers. */
    void endTable() {
        List<Found<Entry>> table = all.subList(tableStart, all.size());
        List<Found<Entry>> sorted = Found.byNumber(table);
        table.clear();
        all.addAll(sorted);
        tableStart = all.size();
    }

    /** The cells from one column to the end of the row, as they were before their commas split them. */
    static String rest(Row row, int from, String separator) {
        return Cell.of(row.cells().stream().skip(from).map(Cell::raw).collect(Collectors.joining(separator)))
                .text();
    }

    /** An emoji before or after a word is its picture. */
    private static Entry withPicture(String text) {
        int from = Text.afterPictures(text);
        int to = Text.beforePictures(text);
        if (from >= to || (from == 0 && to == text.length())) {
            return new Entry(text, null);
        }
        String picture = text.substring(0, from) + text.substring(to);
        // A Persian or Hindi word can end in a joiner, which is no picture.
        return picture.equals("\u200D")
                ? new Entry(text, null)
                : new Entry(text.substring(from, to).strip(), picture);
    }
}
