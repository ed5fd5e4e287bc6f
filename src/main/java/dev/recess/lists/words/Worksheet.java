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
import java.util.BitSet;
import java.util.List;

/** Takes the titles, week headings and instructions out of a list of words that has no row of headings. */
final class Worksheet {

    private Worksheet() {}

    static List<Row> withoutTitles(List<Row> rows, ReadContext context) {
        boolean marked = Text.most(rows, row -> row.first().isMarked());
        boolean brief = Text.most(rows, row -> !isInstruction(row.first()));
        List<Row> kept = new ArrayList<>();
        BitSet wordy = new BitSet();
        for (int index = 0; index < rows.size(); index++) {
            int before = kept.size();
            Row row = rows.get(index);
            Cell first = row.first();
            Row next = rows.get(Math.min(index + 1, rows.size() - 1));
            boolean aboveList = marked
                    && !first.isMarked()
                    && !Text.startsLowerCase(first.item())
                    && (Text.words(first.item()) > 1 || next.first().number() == 1 || kept.isEmpty())
                    && !followsBareWord(kept, wordy, row);
            if (isLabel(row)) {
                context.skip(row, first.text(), Reason.TITLE);
                kept.add(row.with(row.filled().subList(1, row.filled().size())));
            } else if (isTitle(row)
                    || aboveList
                    || (brief && row.isSingle() && isInstruction(first) && !followsBareWord(kept, wordy, row))) {
                context.skip(row, Reason.TITLE);
            } else if (kept.isEmpty() && isHeading(row, next)) {
                context.skip(row, Reason.HEADING);
            } else {
                kept.add(row);
            }
            if (kept.size() > before) {
                wordy.set(before, Text.words(kept.get(before).text()) >= 3);
            }
        }
        if (!kept.isEmpty() && hasOwnTitle(kept, context)) {
            context.skip(kept.remove(0), Reason.TITLE);
        }
        return kept;
    }

    private static boolean isTitle(Row row) {
        // "Spelling bee, a contest" is an entry, and "Week 4, October 12" is not.
        return Titles.isTitle(row.first())
                && row.filled().stream()
                        .skip(1)
                        .allMatch(cell -> !Text.startsLowerCase(cell.text()) || Text.hasDigit(cell.text()))
                && (row.isSingle() || !Text.isSentence(row.filled().get(1).text()));
    }

    /** A week's name at the start of the row that holds its words. */
    private static boolean isLabel(Row row) {
        String first = row.first().item();
        return !row.isSingle() && Text.hasDigit(first) && Titles.isTitle(row.first()) && !isTitle(row);
    }

    private static boolean isInstruction(Cell cell) {
        return !cell.isMarked()
                && Text.capitalised(cell.item())
                && Text.isSentence(cell.item())
                && Text.words(Definitions.split(cell).get(0).item()) >= 3;
    }

    /**
     * A definition on the line under its word must not be taken for an instruction.
     *
     * @param wordy which of the kept rows have three words or more
     */
    private static boolean followsBareWord(List<Row> kept, BitSet wordy, Row row) {
        int size = kept.size();
        return size > 0
                && kept.get(size - 1).line() + 1 == row.line()
                && Text.words(row.text()) >= 3
                && (size == 1 || wordy.get(size - 2));
    }

    /** "Word" or "Word - Meaning" on top. A list that goes "word, work, worm" is practising a sound instead. */
    private static boolean isHeading(Row row, Row next) {
        List<Cell> parts = Definitions.split(row.first());
        String word = parts.get(0).item();
        if (!row.isSingle() || row.first().isMarked()) {
            return false;
        }
        if (parts.size() > 1) {
            return Heading.isRowOf(row.with(parts));
        }
        return Heading.of(word) == Heading.WORD
                && !Text.key(word).equals("front")
                && (next.line() == row.line() || !next.first().item().regionMatches(0, word, 0, 3));
    }

    /**
     * A first line such as "Ocean Animals" over lower-case single words. It could be "New York", unless it stands
     * apart.
     */
    private static boolean hasOwnTitle(List<Row> rows, ReadContext context) {
        Row top = rows.get(0);
        String text = top.first().item();
        List<Row> rest = rows.subList(1, rows.size());
        if (rest.isEmpty() || !top.isSingle() || top.first().isMarked() || !Text.capitalised(text)) {
            return false;
        }
        boolean small = Text.most(rest, row -> Text.startsLowerCase(row.first().item()));
        boolean defined = Text.most(rest, row -> !row.isSingle() || Definitions.start(row.text()) >= 0);
        if (defined && Definitions.start(text) >= 0) {
            return Titles.standsApart(rows) && small;
        }
        if (Titles.standsApart(rows)) {
            return small || defined || Text.words(text) > 1;
        }
        if (small && (defined || rest.get(0).line() > top.line() + 1)) {
            return true;
        }
        if (Text.words(text) == 1 || !small) {
            return false;
        }
        List<Choice> choices =
                List.of(Choice.of("title", "lists.choice.title"), Choice.of("word", "lists.choice.word"));
        return context.ask("first-line", Phrase.of("lists.question.first-line", Text.shorten(text, 60)), choices)
                .equals("title");
    }
}
