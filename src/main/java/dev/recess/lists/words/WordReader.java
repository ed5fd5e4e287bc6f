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
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reads a word list in four steps: {@link ListFile} makes cells, {@link Grids} sets titles and headings aside,
 * {@link Readings} picks the cells that are words and clues, and {@link Entries} cleans each word.
 */
public final class WordReader {

    private WordReader() {}

    /** Reads the file with the teacher's answers, which are by id, or refuses it with the cause. */
    public static Preview<Entry> read(byte[] file, Map<String, String> answers) {
        ReadContext context = new ReadContext(answers, false);
        ListFile source = new ListFile(file, context);
        List<Pick> picks = new ArrayList<>();
        for (Sheet sheet : source.choose(all -> all.where(each -> !RosterReader.recognises(each)), "roster")) {
            Grids.read(sheet, context, grid -> picks.addAll(read(grid, context)));
        }
        Preview<Entry> preview = source.preview(picks, pick -> new Entries(pick, context).all());
        boolean letters = Series.of(preview.items()).any(entry -> Text.hasLetter(entry.word()));
        boolean headings = preview.items().isEmpty() && !preview.skipped().isEmpty();
        source.refuseUnlessOverruled(!letters && preview.garbled().isEmpty(), headings ? "only-headings" : "no-words");
        return preview;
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
