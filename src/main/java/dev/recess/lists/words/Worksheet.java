package dev.recess.lists.words;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Definitions;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.Phrase;
import dev.recess.lists.sheet.Question.Choice;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Titles;
import java.util.ArrayList;
import java.util.List;

/** Takes the titles, week headings and instructions out of a list of words that has no row of headings. */
final class Worksheet {

    private Worksheet() {}

    static List<Row> withoutTitles(List<Row> rows, ReadContext context) {
        boolean marked = Text.most(rows, row -> row.first().isMarked());
        boolean brief = Text.most(rows, row -> !isInstruction(row.first()));
        boolean starred = rows.stream()
                .anyMatch(row -> Entries.hasFootnoteMark(row.first().item()));
        List<Row> kept = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            Cell first = row.first();
            Row next = rows.get(Math.min(index + 1, rows.size() - 1));
            boolean opens = index == 0 || rows.get(index - 1).line() + 1 < row.line();
            boolean overMarked =
                    marked && (Text.words(first.item()) > 1 || next.first().number() == 1 || kept.isEmpty());
            boolean overWords = row.isSingle()
                    && (next.filled().size() > 2 || (opens && Lines.isRunOfWords(next)))
                    && (opens || Text.startsLowerCase(next.first().item()));
            boolean remark = overMarked
                    || overWords
                    || (row.isSingle()
                            && ((brief && isInstruction(first))
                                    || (index > 0
                                            && (opens || Text.startsLowerCase(next.text()))
                                            && Titles.isBonus(first.item()))));
            if (isLabelled(row)) {
                context.skip(row, first.text(), Reason.TITLE);
                kept.add(row.with(row.filled().subList(1, row.filled().size())));
            } else if ((kept.isEmpty()
                            || (index == 1 && Text.capitalised(first.item()) && !Text.capitalised(next.text())))
                    && isHeading(row, next)) {
                kept.forEach(junk -> context.skip(junk, Reason.TITLE));
                kept.clear();
                context.skip(row, Reason.HEADING);
            } else if (isTitle(row)
                    || (starred
                            && first.text().matches("[*†‡•¹²³]++ ?(?:[=:]|\\S++ \\S).*")
                            && (!marked
                                    || first.number() < 0
                                            && rows.get(index / 2).first().number() > 0))
                    || (remark
                            && !first.isMarked()
                            && !Text.startsLowerCase(first.item())
                            && !isDefinition(kept, row))) {
                context.skip(row, Reason.TITLE);
            } else {
                kept.add(row);
            }
        }
        if (kept.size() > 1 && hasOwnTitle(kept, context)) {
            context.skip(kept.remove(0), Reason.TITLE);
        }
        return kept;
    }

    /** "Spelling bee, a contest" is an entry, and "Week 4, October 12" is not. */
    private static boolean isTitle(Row row) {
        return Titles.isFiller(row)
                || (Titles.isTitle(row.first())
                        && row.filled().stream()
                                .skip(1)
                                .allMatch(cell -> !Text.startsLowerCase(cell.text()) || Text.hasDigit(cell.text()))
                        && (row.isSingle()
                                || !Text.isSentence(row.filled().get(1).text())));
    }

    /** A week's name at the start of the row that holds its words. */
    private static boolean isLabelled(Row row) {
        String first = row.first().item();
        return !row.isSingle()
                && (Text.hasDigit(first) || first.endsWith(":"))
                && Titles.isTitle(row.first())
                && (!isTitle(row)
                        || (row.first().heading() == Heading.GROUP
                                && row.filled().stream()
                                                .filter(cell -> !Text.hasDigit(cell.text()))
                                                .count()
                                        > 2));
    }

    private static boolean isInstruction(Cell cell) {
        String text = Text.withoutBrackets(Definitions.split(cell).get(0).item());
        return !cell.isMarked() && Text.capitalised(text) && Text.isSentence(cell.item()) && Text.words(text) >= 3;
    }

    /** A definition on the line under its word must not be taken for an instruction. */
    private static boolean isDefinition(List<Row> kept, Row row) {
        int size = kept.size();
        return size > 0
                && kept.get(size - 1).isSingle()
                && kept.get(size - 1).line() + 1 == row.line()
                && Text.words(row.text()) >= 3
                && (size == 1
                        || Text.words(Text.shorten(kept.get(size - 2).first().item(), 100)) >= 3);
    }

    /** "Word" or "Word - Meaning" on top. A list that goes "word, work, worm" is practising a sound instead. */
    private static boolean isHeading(Row row, Row next) {
        List<Cell> parts = Definitions.split(row.first());
        String word = parts.get(0).item();
        if (!row.isSingle() || row.first().isMarked() || word.endsWith(":")) {
            return false;
        }
        return parts.size() > 1
                ? Heading.isRowOf(row.with(parts))
                : Heading.of(word) == Heading.WORD
                        && !Text.key(word).equals("front")
                        && (next.line() == row.line() || !next.first().item().regionMatches(0, word, 0, 3));
    }

    /** A first line such as "Ocean Animals" over lower-case words. It could be "New York", unless it stands apart. */
    private static boolean hasOwnTitle(List<Row> rows, ReadContext context) {
        Row top = rows.get(0);
        String text = top.first().item();
        List<Row> rest = rows.subList(1, rows.size());
        if (!top.isSingle() || top.first().isMarked() || !Text.capitalised(text)) {
            return false;
        }
        boolean small = Text.most(rest, row -> Text.startsLowerCase(row.first().item()));
        boolean defined = Text.most(rest, row -> !row.isSingle() || Definitions.start(row.text()) >= 0);
        boolean several = Text.words(Text.withoutBrackets(text)) > 1;
        if (defined && Definitions.start(text) >= 0) {
            return Titles.standsApart(rows) && small;
        }
        if (Titles.standsApart(rows) || (small && (defined || rest.get(0).line() > top.line() + 1))) {
            return small || defined || several;
        }
        List<Choice> choices =
                List.of(Choice.of("title", "lists.choice.title"), Choice.of("word", "lists.choice.word"));
        return several
                && small
                && context.ask("first-line", Phrase.of("lists.question.first-line", Text.shorten(text, 60)), choices)
                        .equals("title");
    }
}
