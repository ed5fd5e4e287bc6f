package dev.recess.lists.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row or line that has something in it.
 *
 * @param sheet null outside a workbook
 * @param line its number as the teacher's editor shows it
 */
public record Row(@Nullable String sheet, int line, List<Cell> cells) {

    public Row with(List<Cell> others) {
        return new Row(sheet, line, others);
    }

    public Row with(int column, Cell cell) {
        List<Cell> changed = new ArrayList<>(cells);
        changed.set(column, cell);
        return with(changed);
    }

    /** With the cells from one column on as one cell, as they were before the separator split them. */
    public Row joinedFrom(int column, String separator) {
        String rest = cells.stream().skip(column).map(Cell::raw).collect(Collectors.joining(separator));
        return column + 1 < cells.size() ? with(cells.subList(0, column + 1)).with(column, Cell.of(rest)) : this;
    }

    /** Each cell as an entry. */
    public Stream<Pick> picks() {
        return IntStream.range(0, cells.size()).mapToObj(column -> new Pick(this, column, Pick.NONE));
    }

    public Cell cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : Cell.EMPTY;
    }

    public List<Cell> filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).toList();
    }

    public Cell first() {
        return cells.stream().filter(cell -> !cell.isEmpty()).findFirst().orElse(Cell.EMPTY);
    }

    public boolean isEmpty() {
        return first().isEmpty();
    }

    public boolean isSingle() {
        return cells.stream().filter(cell -> !cell.isEmpty()).limit(2).count() == 1;
    }

    public String text() {
        return filled().stream().map(Cell::text).collect(Collectors.joining(", "));
    }

    /** Gives each cell the number that stands before it in one of these columns. */
    Row withNumbers(IntPredicate columns) {
        return IntStream.range(0, cells.size()).noneMatch(columns)
                ? this
                : with(IntStream.range(0, cells.size())
                        .mapToObj(at -> columns.test(at - 1)
                                ? cell(at).numbered(cell(at - 1).marker())
                                : cell(at))
                        .toList());
    }

    /** Folds each cell that is only a number or bullet into the item after it. */
    Row withoutMarkers() {
        List<Cell> kept = new ArrayList<>(cells.size());
        int marker = Cell.UNMARKED;
        for (int column = 0; column < cells.size(); column++) {
            Cell cell = cells.get(column);
            Cell next = cell(column + 1);
            if (Text.hasLetter(next.item()) && cell.marker() != Cell.UNMARKED) {
                marker = cell.marker();
            } else {
                kept.add(cell.numbered(marker));
                marker = Cell.UNMARKED;
            }
        }
        return kept.size() == cells.size() ? this : with(List.copyOf(kept));
    }
}
