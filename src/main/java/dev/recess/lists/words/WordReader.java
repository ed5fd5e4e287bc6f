package dev.recess.lists.words;

import dev.recess.game.WordList.Entry;
import dev.recess.lists.file.ListFile;
import dev.recess.lists.roster.RosterReader;
import dev.recess.lists.sheet.Column;
import dev.recess.lists.sheet.Grid;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.Pick;
import dev.recess.lists.sheet.Preview;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Weeks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a word list in four steps: {@link ListFile} makes cells, {@link Grids} sets titles and headings aside,
 * {@link Readings} picks the cells that are words and clues, and {@link Entries} cleans each word.
 */
public final class WordReader {

    /** @param term null if the file has no headings that divide it */
    public record Divided(Preview<Entry> preview, Sections.@Nullable Term term) {}

    private WordReader() {}

    /** Reads the file with the teacher's answers, which are by id, or refuses it with the cause. */
    public static Preview<Entry> read(byte[] file, Map<String, String> answers) {
        return read(file, answers, new Sections());
    }

    /** The same, with the headings that divide the entries. */
    public static Divided readDivided(byte[] file, Map<String, String> answers) {
        Sections sections = new Sections();
        Preview<Entry> preview = read(file, answers, sections);
        return new Divided(preview, sections.term(preview.skipped()));
    }

    private static Preview<Entry> read(byte[] file, Map<String, String> answers, Sections sections) {
        ReadContext context = new ReadContext(answers, false);
        ListFile source = new ListFile(file, context);
        List<Pick> picks = new ArrayList<>();
        for (Sheet sheet : source.choose(all -> all.where(each -> !RosterReader.recognises(each)), "roster")) {
            Grids.read(withoutWeeks(sheet, context), context, grid -> {
                List<Pick> found = read(grid, context);
                sections.addGrid(grid, found);
                picks.addAll(found);
            });
        }
        Preview<Entry> preview = source.preview(picks, pick -> {
            List<Entry> entries = new Entries(pick, context).all();
            sections.addEntries(pick, entries.size());
            return entries;
        });
        boolean letters = Series.of(preview.items()).any(entry -> Text.hasLetter(entry.word()));
        boolean headings = preview.items().isEmpty() && !preview.skipped().isEmpty();
        source.refuseUnlessOverruled(!letters && preview.garbled().isEmpty(), headings ? "only-headings" : "no-words");
        return preview;
    }

    /** Sets aside a workbook's week headings that have a row to themselves. A text has lost its own already. */
    private static Sheet withoutWeeks(Sheet sheet, ReadContext context) {
        if (sheet.name() == null) {
            return sheet;
        }
        List<Row> rows = sheet.rows();
        List<String> texts = sheet.map(row -> row.isSingle() ? row.first().text() : "");
        Set<Integer> lines = new HashSet<>();
        for (int index : Weeks.among(texts)) {
            lines.add(rows.get(index).line());
            String above = index == 0 ? "" : texts.get(index - 1);
            boolean apart = index < 2 || !rows.get(index - 1).follows(rows.get(index - 2)) || Text.words(above) > 1;
            if (apart && Text.capitalised(above) && Weeks.isTerm(above)) {
                lines.add(rows.get(index - 1).line());
            }
        }
        return context.withoutTitles(sheet, row -> lines.contains(row.line()));
    }

    /** Lists the columns that were not used. Those past the widest picked row were joined to a clue. */
    private static List<Pick> read(Grid grid, ReadContext context) {
        List<Pick> picks = context.read(grid, () -> new Readings(grid, context).likeliest());
        Set<Integer> used = new HashSet<>();
        int width = picks.isEmpty() ? Integer.MAX_VALUE : 0;
        for (Pick pick : picks) {
            used.addAll(List.of(pick.main(), pick.extra()));
            width = Math.max(width, pick.row().cells().size());
        }
        for (Column column : grid.having(heading -> heading != Heading.NUMBER)) {
            if (!used.contains(column.index()) && column.index() < width) {
                String text =
                        column.top().isEmpty() ? column.sample() : column.top().text();
                context.skip(grid.sheet().name(), null, text, Reason.COLUMN);
            }
        }
        return picks;
    }
}
