package dev.recess.lists.words;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Definitions;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Titles;
import java.util.ArrayList;
import java.util.List;

/** Takes the titles, week headings and instructions out of a list of words that has no row of headings. */
final class Worksheet {

    private static final String FOOTNOTE = "[*†‡•¹²³]++ ?(?:[=:]|\\S++ \\S).*";

    private Worksheet() {}

    static Sheet withoutTitles(Sheet sheet, ReadContext context) {
        List<Row> rows = sheet.rows();
        boolean marked = sheet.most(row -> row.first().isMarked());
        boolean brief = sheet.most(row -> !isInstruction(row));
        boolean notes = sheet.any(Entries::hasFootnoteMark)
                && (!marked || sheet.most(row -> row.first().number() > 0));
        // Themes over pairs: the first row and every other single cell is one, and only they have capitals.
        boolean themed = sheet.all(row -> row.isSingle()
                        ? row.first().isCapitalised()
                        : row.first().isLowerCase())
                && rows.stream().limit(1).allMatch(Row::isSingle);
        List<Row> kept = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            Cell first = row.first();
            Row next = rows.get(Math.min(index + 1, rows.size() - 1));
            boolean overMarked = marked && (first.words() > 1 || next.first().number() == 1 || kept.isEmpty());
            boolean remark = overMarked
                    || (brief && isInstruction(row))
                    || isOverWords(rows, index, next)
                    || (themed && !next.isSingle());
            boolean underJunk =
                    index == 1 && first.isCapitalised() && !next.first().isCapitalised();
            if (isLabelled(row)) {
                context.skip(row, first.text(), Reason.TITLE);
                kept.add(row.rest());
            } else if ((kept.isEmpty() || underJunk) && isHeading(row, next)) {
                kept.forEach(junk -> context.skip(junk, Reason.TITLE));
                kept.clear();
                context.skip(row, Reason.HEADING);
            } else if (isTitle(row)
                    || (notes && first.text().matches(FOOTNOTE))
                    || (remark && !first.isMarked() && !first.isLowerCase() && !isDefinition(kept, row))) {
                context.skip(row, Reason.TITLE);
            } else {
                kept.add(row);
            }
        }
        if (kept.size() > 1 && hasOwnTitle(kept, context)) {
            context.skip(kept.remove(0), Reason.TITLE);
        }
        return sheet.with(kept);
    }

    /** A theme over a line of words, or "Bonus" over the last few. */
    private static boolean isOverWords(List<Row> rows, int index, Row next) {
        Row row = rows.get(index);
        boolean opens = index == 0 || !row.follows(rows.get(index - 1));
        boolean over =
                next.count() > 2 || (opens && Lines.isRunOfWords(next)) || (index > 0 && Titles.isBonus(row.item()));
        return over && row.isSingle() && (opens || next.first().isLowerCase());
    }

    /** "Spelling bee, a contest" is an entry, and "Week 4, October 12" is not. */
    private static boolean isTitle(Row row) {
        Row rest = row.rest();
        boolean entry = rest.any(cell -> cell.isLowerCase() && !cell.hasDigit()) || Text.isSentence(rest.item());
        return Titles.isFiller(row) || (!entry && Titles.isTitle(row.first()));
    }

    /** A week's name at the start of the row that holds its words. */
    private static boolean isLabelled(Row row) {
        Cell first = row.first();
        boolean label = !row.isSingle() && (first.hasDigit() || first.item().endsWith(":")) && Titles.isTitle(first);
        boolean week = first.heading() == Heading.GROUP
                && row.count() > 3
                && !row.rest().any(Cell::hasDigit);
        return label && (week || !isTitle(row));
    }

    static boolean isInstruction(Row row) {
        return row.isSingle()
                && row.first().isCapitalised()
                && Text.isSentence(row.item())
                && Definitions.split(row.first()).get(0).words() >= 3;
    }

    /** A definition on the line under its word must not be taken for an instruction. */
    private static boolean isDefinition(List<Row> kept, Row row) {
        int last = kept.size() - 1;
        boolean under = last >= 0 && kept.get(last).isSingle() && row.follows(kept.get(last));
        return under
                && row.first().words() >= 3
                && (last == 0 || kept.get(last - 1).first().words() >= 3);
    }

    /** "Word" or "Word - Meaning" on top. A list that goes "word, work, worm" is practising a sound instead. */
    private static boolean isHeading(Row row, Row next) {
        boolean sound = next.line() != row.line() && next.item().regionMatches(0, row.item(), 0, 3);
        boolean word = row.has(Heading.WORD) && !sound && !row.item().equalsIgnoreCase("front");
        Row parts = row.with(Definitions.split(row.first()));
        return row.isSingle() && !row.first().isMarked() && (word || Heading.isRowOf(parts));
    }

    /** A first line such as "Ocean Animals" over lower-case words. It could be "New York", unless it stands apart. */
    private static boolean hasOwnTitle(List<Row> rows, ReadContext context) {
        Row top = rows.get(0);
        // "Farm animals, class 2" is split at its comma like the lines of words under it.
        boolean numbered = top.count() == 2
                && top.first().words() > 1
                && Text.hasDigit(top.rest().text())
                && rows.get(1).count() != 2;
        if (!(top.isSingle() || numbered)
                || top.first().isMarked()
                || !top.first().isCapitalised()) {
            return false;
        }
        Series<Row> rest = Series.of(rows.subList(1, rows.size()));
        boolean small = rest.most(row -> row.first().isLowerCase());
        boolean defined = rest.most(row -> !row.isSingle() || Definitions.start(row.item()) >= 0);
        boolean several = top.first().words() > 1;
        if (defined && Definitions.start(top.item()) >= 0) {
            return Titles.standsApart(rows) && small;
        }
        if (Titles.standsApart(rows) || (small && (defined || !rows.get(1).follows(top)))) {
            return small || defined || several;
        }
        return several && small && context.isFirst("first-line", "title", "word", Text.shorten(top.item(), 60));
    }
}
