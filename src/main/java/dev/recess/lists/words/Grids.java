package dev.recess.lists.words;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Grid;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Titles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the grids of a sheet by their rows of headings. There can be several, one under another. */
final class Grids {

    private static final int HEADINGS_WITHIN = 12;
    private static final Pattern TOTAL = Pattern.compile("(?:Grand )?(?:Total|TOTAL)(?: [Ww]ords)?:?|Summe|Sum|Gesamt");

    private Grids() {}

    static void read(Sheet sheet, ReadContext context, Consumer<Grid> reader) {
        List<Row> rows = sheet.rows();
        int start = IntStream.range(0, Math.min(rows.size(), HEADINGS_WITHIN))
                .filter(index -> opensGrid(sheet, index))
                .findFirst()
                .orElse(-1);
        rows.subList(0, Math.max(0, start)).forEach(row -> context.skip(row, Reason.TITLE));
        String firstHeadings = start < 0 ? "" : rows.get(start).text();
        for (int end = Math.max(0, start) + 1; end <= rows.size(); end++) {
            if (end == rows.size() || opensAnother(rows.get(end - 1), rows.get(end), firstHeadings)) {
                reader.accept(
                        start < 0
                                ? bare(sheet, rows.subList(0, end), context)
                                : headed(sheet, rows.get(start), rows.subList(start + 1, end), context));
                start = end;
            }
        }
    }

    private static Grid bare(Sheet sheet, List<Row> rows, ReadContext context) {
        Grid grid = Grid.bare(sheet, rows, all -> sheet.cards() ? all : Worksheet.withoutTitles(all, context));
        return context.answer("separator") == null ? Lines.withDefinitions(grid) : grid;
    }

    private static Grid headed(Sheet sheet, Row top, List<Row> all, ReadContext context) {
        context.skip(top, Reason.HEADING);
        List<Row> rows = new ArrayList<>();
        for (Row row : all) {
            if (isAside(row, top)) {
                context.skip(row, Reason.TITLE);
            } else {
                rows.add(row);
            }
        }
        return Grid.headed(sheet, top, Quiz.withAnswers(top, rows));
    }

    /** A title between the rows, a line of units, or a sum at the foot. */
    private static boolean isAside(Row row, Row top) {
        List<Cell> cells = row.filled();
        String first = row.first().text();
        boolean sum = TOTAL.matcher(first).matches()
                && cells.stream().skip(1).noneMatch(cell -> Text.hasLetter(cell.text()))
                && (top.cell(0).heading() == Heading.NUMBER
                        ? !row.cell(0).isEmpty()
                        : cells.size() > 1
                                && !(top.cells().size() == 2
                                        && top.cell(1).heading().isClue()));
        return sum
                || (cells.size() == 1 && (Text.hasDigit(first) || first.endsWith(":")) && Titles.isTitle(row.first()))
                || cells.stream()
                        .allMatch(cell -> Text.BRACKETS.matcher(cell.text()).matches());
    }

    /** Clear headings can have anything above them. Doubtful ones can have only titles. */
    private static boolean opensGrid(Sheet sheet, int index) {
        List<Row> rows = sheet.rows();
        Row row = rows.get(index);
        List<Heading> headings =
                row.filled().stream().limit(12).map(Cell::heading).toList();
        boolean capitals = row.filled().stream().noneMatch(cell -> Text.startsLowerCase(cell.text()));
        boolean atTop = rows.subList(0, index).stream().allMatch(Grids::canBeAboveHeadings);
        if (Heading.isRowOf(row)) {
            // "name, what you are called" or "first, last" may simply be the first entry.
            return headings.stream()
                            .anyMatch(heading -> heading.isWords() || heading == Heading.LANGUAGE || heading.isClue())
                    && (atTop
                            || (index <= (capitals ? 3 : 1) && headings.contains(Heading.WORD))
                            || headings.contains(Heading.ANSWER));
        }
        List<Row> body = rows.subList(index + 1, Math.min(rows.size(), index + 20));
        if (!atTop
                || row.isSingle()
                || sheet.cards()
                || body.isEmpty()
                || Heading.isRowOf(body.get(0))
                || Titles.isFiller(row)
                || row.filled().stream().anyMatch(cell -> cell.isMarked() || Text.words(cell.text()) > 3)) {
            return false;
        }
        if (headings.contains(Heading.WORD) || headings.stream().skip(1).anyMatch(Heading::isClue)) {
            return capitals || (headings.size() == 2 && headings.get(0) == Heading.WORD && Text.words(row.text()) == 2);
        }
        // Headings of the teacher's own, such as "Animals, Food, Colors", show by their capitals.
        return row.filled().stream()
                        .allMatch(cell ->
                                Text.capitalised(cell.text()) && !cell.raw().startsWith(" "))
                && !(Titles.isTitle(row.first()) && headings.get(0) != Heading.GROUP)
                && body.size() > 1
                && Text.most(body, other -> !other.isSingle())
                && body.stream()
                        .allMatch(other -> Text.startsLowerCase(other.first().item()));
    }

    private static boolean canBeAboveHeadings(Row row) {
        List<Cell> cells = row.filled();
        return Titles.isTitle(row.first())
                || Titles.isFiller(row)
                || (cells.size() == 1 && !row.first().isMarked() && !Text.startsLowerCase(row.text()))
                || (cells.size() == 2
                        && Text.capitalised(row.text())
                        && cells.get(1).text().matches("\\S*\\d\\S*"));
    }

    /** Further down it takes more: the first headings again, weeks, or capitals after a gap or a title. */
    private static boolean opensAnother(Row above, Row row, String firstHeadings) {
        if (!Heading.isRowOf(row)
                || row.cells().stream().anyMatch(cell -> cell.heading().isName())) {
            return false;
        }
        boolean apart = above.line() + 1 < row.line() || Titles.isTitle(above.first());
        return row.first().heading() == Heading.GROUP
                || (!Text.startsLowerCase(row.text()) && (apart || row.text().equals(firstHeadings)));
    }
}
