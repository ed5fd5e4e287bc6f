package dev.recess.lists.sheet;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Rows that are read in one way, without the titles among them.
 *
 * @param top the headings; empty if there are none
 * @param shift how many columns of numbers or bullets were taken out before the first
 */
public record Grid(Sheet sheet, List<Cell> top, List<Column> columns, int shift) {

    /** A grid under headings. A number under a heading such as "No." goes with the cell after it. */
    public static Grid headed(Sheet sheet, Row top, List<Row> rows) {
        List<Row> numbered = rows.stream()
                .map(row -> row.withNumbers(column -> top.cell(column).heading() == Heading.NUMBER))
                .toList();
        return new Grid(sheet.with(numbered), top.cells(), Column.of(numbered), 0);
    }

    /** A grid without headings, from the rows that the filter keeps. */
    public static Grid bare(Sheet sheet, List<Row> rows, UnaryOperator<List<Row>> filter) {
        boolean numbered = Text.most(
                rows, row -> row.withoutMarkers().cells().size() < row.cells().size());
        List<Row> kept = filter.apply(rows.stream().map(Row::withoutMarkers).toList());
        return new Grid(sheet.with(kept), List.of(), Column.of(kept), numbered ? 1 : 0);
    }

    public List<Row> rows() {
        return sheet.rows();
    }

    public Cell top(Column column) {
        return column.index() < top.size() ? top.get(column.index()) : Cell.EMPTY;
    }

    public List<Column> having(Predicate<Heading> test) {
        return columns.stream()
                .filter(column -> test.test(top(column).heading()))
                .toList();
    }

    /** One entry from each row. */
    public Stream<Pick> pair(int main, int extra) {
        return rows().stream().map(row -> new Pick(row, main, extra));
    }

    /** An entry from each cell: down the columns where they have headings, and otherwise row by row. */
    public Stream<Pick> each(List<Column> chosen) {
        if (!top.isEmpty()) {
            return chosen.stream().flatMap(column -> pair(column.index(), Pick.NONE));
        }
        Set<Integer> used = chosen.stream().map(Column::index).collect(Collectors.toSet());
        return rows().stream().flatMap(Row::picks).filter(pick -> used.contains(pick.main()));
    }
}
