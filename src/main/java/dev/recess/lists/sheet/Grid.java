package dev.recess.lists.sheet;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Rows that are read in one way, without the titles among them.
 *
 * @param top the headings, which has no cells if there are none
 * @param shift how many columns of numbers or bullets were taken out before the first
 */
public record Grid(Sheet sheet, Row top, List<Column> columns, int shift) implements Series<Row> {

    public static final Row NO_HEADINGS = new Row(null, 0, List.of());

    /** The grid of those rows that the filter keeps. */
    public static Grid of(Sheet sheet, Row top, UnaryOperator<Sheet> filter) {
        Sheet folded = sheet.with(sheet.map(row -> row.withMarkersFolded(top)));
        boolean numbered = top.isEmpty() && sheet.most(row -> row.cell(0).marker() != Cell.UNMARKED);
        Sheet kept = filter.apply(folded);
        return new Grid(kept, top, Column.of(top, kept.rows()), numbered ? 1 : 0);
    }

    @Override
    public List<Row> parts() {
        return sheet.rows();
    }

    public List<Column> having(Predicate<Heading> test) {
        return Series.of(columns).where(column -> test.test(column.heading()));
    }

    /** One entry from each row. */
    public Stream<Pick> pair(int main, int extra) {
        return parts().stream().map(row -> new Pick(row, main, extra));
    }

    /** An entry from each cell: down the columns where they have headings, and otherwise row by row. */
    public Stream<Pick> each(List<Column> chosen) {
        Set<Integer> used = Set.copyOf(Series.of(chosen).map(Column::index));
        return top.isEmpty()
                ? parts().stream().flatMap(Row::picks).filter(pick -> used.contains(pick.main()))
                : chosen.stream().flatMap(column -> pair(column.index(), Pick.NONE));
    }
}
