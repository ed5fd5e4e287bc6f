package dev.recess.lists.words;

import dev.recess.game.WordList.Entry;
import dev.recess.lists.file.ListFile;
import dev.recess.lists.roster.RosterReader;
import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.CellPool;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.Preview;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Titles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads a word list from a file or from pasted text. */
public final class WordReader {

    private static final int MOST_TITLE_ROWS = 6;

    private WordReader() {}

    /**
     * Reads the file, or refuses it with the cause.
     *
     * @param answers the chosen value for each question of an earlier preview, by its id
     */
    public static Preview<Entry> read(byte[] file, Map<String, String> answers) {
        ReadContext context = new ReadContext(answers, CellPool.keepingAll());
        ListFile source = new ListFile(file, context);
        List<Sheet> sheets = source.sheets();
        List<Sheet> lists =
                sheets.stream().filter(sheet -> !RosterReader.recognises(sheet)).toList();
        if (lists.isEmpty() && !sheets.isEmpty()) {
            throw ReadContext.unreadable("lists.refusal.roster");
        }
        boolean onlyNotes = lists.stream().allMatch(Sheet::isNotes);
        EntryCollector entries = new EntryCollector(context);
        for (Sheet sheet : sheets) {
            if (RosterReader.recognises(sheet) || (!onlyNotes && sheet.isNotes())) {
                context.skip(sheet.name(), null, String.valueOf(sheet.name()), Reason.SHEET);
            } else {
                readTables(sheet, entries, context);
            }
        }
        Preview<Entry> preview = source.preview(entries.all(), Entry::word, Entry::hint);
        List<Entry> words = preview.items();
        if (preview.garbled().isEmpty() && words.stream().noneMatch(entry -> Text.hasLetter(entry.word()))) {
            boolean headings = words.isEmpty() && !preview.skipped().isEmpty();
            throw ReadContext.unreadable(headings ? "lists.refusal.only-headings" : "lists.refusal.no-words");
        }
        return preview;
    }

    /** A sheet can hold several tables, one under another, each with its own headings. */
    private static void readTables(Sheet sheet, EntryCollector entries, ReadContext context) {
        List<Row> rows = sheet.rows();
        List<Integer> starts = tableStarts(sheet);
        List<Row> before = rows.subList(0, starts.get(0));
        if (starts.size() > 1 && isTitleBlock(before)) {
            before.forEach(row -> context.skip(row, Reason.TITLE));
        } else if (!before.isEmpty()) {
            new BareList(sheet, entries, context).read(before);
        }
        for (int table = 0; table + 1 < starts.size(); table++) {
            Row headings = rows.get(starts.get(table));
            context.skip(headings, Reason.HEADING);
            new HeadedTable(sheet, headings, entries, context)
                    .read(rows.subList(starts.get(table) + 1, starts.get(table + 1)));
        }
    }

    /** The index of each row of headings, and then the number of rows. */
    private static List<Integer> tableStarts(Sheet sheet) {
        List<Row> rows = sheet.rows();
        List<Integer> starts = new ArrayList<>();
        String firstHeadings = rows.get(0).text();
        for (int index = 0; index < rows.size(); index++) {
            boolean atTop = starts.isEmpty() && index <= MOST_TITLE_ROWS && isTitleBlock(rows.subList(0, index));
            if (atTop ? opensTable(sheet, index) : opensAnotherTable(rows, index, firstHeadings)) {
                firstHeadings = starts.isEmpty() ? rows.get(index).text() : firstHeadings;
                starts.add(index);
            }
        }
        starts.add(rows.size());
        return starts;
    }

    private static boolean isTitleBlock(List<Row> rows) {
        return rows.size() <= MOST_TITLE_ROWS
                && rows.stream()
                        .allMatch(row -> Titles.isTitle(row.first())
                                || (row.isSingle() && !row.first().isMarked() && !Text.startsLowerCase(row.text()))
                                || (Text.capitalised(row.text())
                                        && row.filled().size() == 2
                                        && Text.hasDigit(row.filled().get(1).text())
                                        && Text.words(row.filled().get(1).text()) == 1));
    }

    private static boolean opensTable(Sheet sheet, int index) {
        List<Row> rows = sheet.rows();
        Row row = rows.get(index);
        List<Heading> headings =
                row.filled().stream().limit(12).map(Cell::heading).toList();
        if (Heading.isRowOf(row)) {
            // "name, what you are called" or "first, last" may simply be the first entry.
            return headings.stream()
                    .anyMatch(heading -> heading == Heading.WORD
                            || heading == Heading.GROUP
                            || heading == Heading.LANGUAGE
                            || heading.isClue());
        }
        if (row.isSingle()
                || sheet.cards()
                || index + 1 == rows.size()
                || Heading.isRowOf(rows.get(index + 1))
                || row.filled().stream().anyMatch(cell -> cell.isMarked() || Text.words(cell.text()) > 3)) {
            return false;
        }
        boolean capitals = row.filled().stream().noneMatch(cell -> Text.startsLowerCase(cell.text()));
        if (headings.contains(Heading.WORD) || headings.stream().skip(1).anyMatch(Heading::isClue)) {
            return capitals || (headings.size() == 2 && headings.get(0) == Heading.WORD && Text.words(row.text()) == 2);
        }
        // Headings of the teacher's own, such as "Animals, Food, Colors", show by their capitals.
        List<Row> body = rows.subList(index + 1, Math.min(rows.size(), index + 20));
        return row.filled().stream().allMatch(cell -> Text.capitalised(cell.text()))
                && !(Titles.isTitle(row.first()) && headings.get(0) != Heading.GROUP)
                && body.size() > 1
                && Text.most(body, other -> !other.isSingle())
                && body.stream()
                        .allMatch(other -> Text.startsLowerCase(other.first().item()));
    }

    /** Further down it takes more: the first headings again, weeks, or capitals after a gap or a title. */
    private static boolean opensAnotherTable(List<Row> rows, int index, String firstHeadings) {
        Row row = rows.get(index);
        if (!Heading.isRowOf(row) || Heading.of(row).stream().anyMatch(Heading::isName)) {
            return false;
        }
        Row above = rows.get(index - 1);
        boolean apart = above.line() + 1 < row.line() || Titles.isTitle(above.first());
        return row.first().heading() == Heading.GROUP
                || (!Text.startsLowerCase(row.text()) && (apart || row.text().equals(firstHeadings)));
    }
}
