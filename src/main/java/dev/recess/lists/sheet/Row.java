package dev.recess.lists.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row or line that has something in it. As a series, it has only its filled cells.
 *
 * @param sheet null outside a workbook
 * @param line its number as the teacher's editor shows it
 */
public record Row(@Nullable String sheet, int line, List<Cell> cells) implements Series<Cell> {

    @Override
    public List<Cell> parts() {
        return cells.stream().filter(cell -> !cell.isEmpty()).toList();
    }

    public Row with(List<Cell> others) {
        return new Row(sheet, line, others);
    }

    public Row with(int column, Cell cell) {
        List<Cell> changed = new ArrayList<>(cells);
        changed.set(column, cell);
        return with(changed);
    }

    /** The cells from this column on. */
    public Row from(int column) {
        return with(cells.subList(Math.min(column, cells.size()), cells.size()));
    }

    /** The filled cells after the first. */
    public Row rest() {
        return with(parts().stream().skip(1).toList());
    }

    /** With the cells from one column on as one cell, as they were before the separator split them. */
    public Row joinedFrom(int column, String separator) {
        String rest = cells.stream().skip(column).map(Cell::raw).collect(Collectors.joining(separator));
        return column + 1 < cells.size() ? with(cells.subList(0, column + 1)).with(column, Cell.of(rest)) : this;
    }

    /** Each filled cell as an entry. */
    public Stream<Pick> picks() {
        IntStream filled = IntStream.range(0, cells.size()).filter(at -> !cell(at).isEmpty());
        return filled.mapToObj(column -> new Pick(this, column, Pick.NONE));
    }

    public Cell cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : Cell.EMPTY;
    }

    public Cell first() {
        return cells.stream().filter(cell -> !cell.isEmpty()).findFirst().orElse(Cell.EMPTY);
    }

    public String item() {
        return first().item();
    }

    public int count() {
        return parts().size();
    }

    public boolean isEmpty() {
        return first().isEmpty();
    }

    public boolean isSingle() {
        return cells.stream().filter(cell -> !cell.isEmpty()).limit(2).count() == 1;
    }

    public boolean has(Heading heading) {
        return any(cell -> cell.heading() == heading);
    }

    /** The first column with this heading, or {@link Pick#NONE}. */
    public int columnOf(Heading heading) {
        return Series.of(cells).map(Cell::heading).indexOf(heading);
    }

    /** With no blank line between them. */
    public boolean follows(Row above) {
        return line <= above.line + 1;
    }

    public String text() {
        return String.join(", ", map(Cell::text));
    }

    /** Folds each cell that is only a number or bullet into the item after it. Under headings, it stays too. */
    Row withMarkersFolded(Row top) {
        List<Cell> kept = new ArrayList<>(cells.size());
        int marker = Cell.UNMARKED;
        for (int at = 0; at < cells.size(); at++) {
            Cell cell = cell(at).numbered(marker);
            boolean before = top.cells.isEmpty()
                    ? Text.hasLetter(cell(at + 1).item())
                    : top.cell(at).heading() == Heading.NUMBER;
            marker = before ? cell(at).marker() : Cell.UNMARKED;
            if (marker == Cell.UNMARKED || !top.cells.isEmpty()) {
                kept.add(cell);
            }
        }
        return kept.equals(cells) ? this : with(List.copyOf(kept));
    }
}
