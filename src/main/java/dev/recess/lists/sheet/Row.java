package dev.recess.lists.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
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

    /** Folds each cell that is only a number or bullet into the item after it. */
    public Row withoutMarkers() {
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
