package dev.recess.lists.words;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Dates;
import dev.recess.lists.sheet.Grid;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Titles;
import dev.recess.lists.sheet.Weeks;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds the grids of a sheet by their rows of headings. There can be several, one under another. */
final class Grids {

    private static final int HEADINGS_WITHIN = 12;
    private static final String TOTAL = "(?:Grand )?(?:Total|TOTAL)(?: [Ww]ords)?:?|Summe|Sum|Gesamt";

    private Grids() {}

    static void read(Sheet sheet, ReadContext context, Consumer<Grid> reader) {
        List<Row> rows = sheet.rows();
        IntStream early = IntStream.range(0, Math.min(rows.size(), HEADINGS_WITHIN));
        int start = early.filter(index -> opensGrid(sheet, index)).findFirst().orElse(-1);
        rows.subList(0, Math.max(0, start)).forEach(row -> context.skip(row, Reason.TITLE));
        String firstHeadings = start < 0 ? "" : rows.get(start).text();
        for (int end = Math.max(0, start) + 1; end <= rows.size(); end++) {
            if (end == rows.size() || opensAnother(rows.get(end - 1), rows.get(end), firstHeadings)) {
                Sheet body = sheet.with(rows.subList(start + 1, end));
                reader.accept(start < 0 ? bare(body, context) : headed(body, rows.get(start), context));
                start = end;
            }
        }
    }

    private static Grid bare(Sheet body, ReadContext context) {
        return Grid.of(body, Grid.NO_HEADINGS, all -> {
            Sheet kept = body.cards() ? all : Worksheet.withoutTitles(all, context);
            return body.cards() || context.answer("separator") != null ? kept : Lines.withDefinitions(kept);
        });
    }

    private static Grid headed(Sheet body, Row top, ReadContext context) {
        context.skip(top, Reason.HEADING);
        int words = firstLineOfWords(body, top);
        boolean brief = top.cell(0).heading() == Heading.WORD
                && body.most(row -> row.cell(0).words() < 3);
        Predicate<Row> remark = row -> brief && !row.cell(0).isEmpty() && Worksheet.isInstruction(row);
        Sheet kept = context.withoutTitles(body, row -> row.line() < words || remark.test(row) || isAside(row, top));
        return Grid.of(kept, top, all -> Quiz.withAnswers(top, all));
    }

    /** Under a row of weeks there can be rows such as "Short a, Short i" or "Test on 10/1, Test on 17/1". */
    private static int firstLineOfWords(Sheet body, Row top) {
        if (top.isSingle() || !top.all(cell -> Weeks.isHeading(cell.text()))) {
            return 0;
        }
        Predicate<Cell> note =
                cell -> (cell.isCapitalised() && !cell.isMarked() && cell.words() > 1) || Dates.isDate(cell.text());
        List<Row> words = body.rows().stream().dropWhile(row -> row.most(note)).toList();
        boolean lowerCase =
                !words.isEmpty() && Series.of(words).most(row -> row.first().isLowerCase());
        return lowerCase ? words.get(0).line() : 0;
    }

    /** A title between the rows, a line of units, or a sum at the foot. */
    private static boolean isAside(Row row, Row top) {
        boolean card = top.cells().size() == 2 && top.cell(1).heading().isClue();
        boolean foot = top.cell(0).heading() == Heading.NUMBER ? !row.cell(0).isEmpty() : !row.isSingle() && !card;
        return (foot && row.item().matches(TOTAL) && !Text.hasLetter(row.rest().text()))
                || (row.isSingle()
                        && (row.first().hasDigit() || row.item().endsWith(":"))
                        && Titles.isTitle(row.first()))
                || row.all(cell -> Text.BRACKETS.matcher(cell.text()).matches());
    }

    /** Clear headings can have anything above them. Doubtful ones can have only titles. */
    private static boolean opensGrid(Sheet sheet, int index) {
        List<Row> rows = sheet.rows();
        Row row = rows.get(index);
        boolean capitals = !row.any(Cell::isLowerCase);
        boolean atTop = Series.of(rows.subList(0, index)).all(Grids::canBeAboveHeadings);
        boolean clues = row.any(cell -> cell.heading().isClue());
        if (Heading.isRowOf(row)) {
            boolean clear = row.has(Heading.ANSWER) || (row.has(Heading.WORD) && index <= (capitals ? 3 : 1));
            // "name, what you are called" or "first, last" may simply be the first entry.
            return clear
                    || (atTop
                            && (clues
                                    || row.has(Heading.LANGUAGE)
                                    || row.any(cell -> cell.heading().isWords())));
        }
        List<Row> below = rows.subList(index + 1, Math.min(rows.size(), index + 20));
        if (atTop && !row.isSingle() && row.all(cell -> Dates.isDate(cell.text()))) {
            return !below.isEmpty();
        }
        boolean brief = row.all(cell -> !cell.isMarked() && Text.words(cell.text()) <= 3) && !Titles.isFiller(row);
        if (!atTop || !brief || row.isSingle() || sheet.cards() || below.isEmpty() || Heading.isRowOf(below.get(0))) {
            return false;
        }
        if (row.has(Heading.WORD) || (clues && !row.first().heading().isClue())) {
            return capitals || (row.first().heading() == Heading.WORD && Text.words(row.text()) == 2);
        }
        // Headings of the teacher's own, such as "Animals, Food" or "Look, Cover, Write", show by their capitals.
        return row.all(cell -> cell.isCapitalised() && !cell.raw().matches("(?s) .*|.*\\(.*"))
                && (!Titles.isTitle(row.first()) || row.first().heading() == Heading.GROUP)
                && Series.of(below).most(other -> below.size() > 1 && (row.count() > 2 || !other.isSingle()))
                && Series.of(below).all(other -> other.first().isLowerCase());
    }

    private static boolean canBeAboveHeadings(Row row) {
        boolean field = row.count() == 2
                && row.first().isCapitalised()
                && row.rest().item().matches("\\S*\\d\\S*");
        boolean title =
                row.isSingle() && !row.first().isMarked() && !row.first().isLowerCase();
        return field || title || Titles.isTitle(row.first()) || Titles.isFiller(row);
    }

    /** Further down it takes more: the first headings again, weeks, or capitals after a gap or a title. */
    private static boolean opensAnother(Row above, Row row, String firstHeadings) {
        if (!Heading.isRowOf(row) || row.any(cell -> cell.heading().isName())) {
            return false;
        }
        boolean apart = !row.follows(above)
                || Titles.isTitle(above.first())
                || row.text().equals(firstHeadings);
        return row.first().heading() == Heading.GROUP || (apart && !row.first().isLowerCase());
    }
}
