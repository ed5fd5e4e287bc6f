package dev.recess.lists.words;

import dev.recess.game.WordList.Entry;
import dev.recess.lists.file.ListFile;
import dev.recess.lists.roster.RosterReader;
import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Column;
import dev.recess.lists.sheet.Grid;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.Pick;
import dev.recess.lists.sheet.Preview;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads a word list in four steps: {@link ListFile} makes cells, {@link Grids} sets titles and headings aside,
 * {@link Readings} picks the cells that are words and clues, and {@link Entries} cleans each word.
 */
public final class WordReader {

    private WordReader() {}

    /**
     * Reads the file, or refuses it with the cause.
     *
     * @param answers by id, the answers to an earlier preview's questions, and the teacher's own layout
     */
    public static Preview<Entry> read(byte[] file, Map<String, String> answers) {
        ReadContext context = new ReadContext(answers, false);
        ListFile source = new ListFile(file, context);
        List<Sheet> lists = source.sheets().stream()
                .filter(sheet -> !RosterReader.recognises(sheet))
                .toList();
        if (lists.isEmpty() && !source.sheets().isEmpty() && !context.hasOwnColumns()) {
            throw ReadContext.unreadable("lists.refusal.roster");
        }
        Entries entries = new Entries(context);
        for (Sheet sheet : source.choose(lists)) {
            Grids.read(sheet, context, grid -> {
                List<Pick> picks = context.read(grid, () -> new Readings(grid, context).likeliest());
                picks.forEach(entries::add);
                skipUnused(grid, picks, context);
            });
        }
        Preview<Entry> preview = source.preview(entries.all());
        List<Entry> words = preview.items();
        boolean none = preview.garbled().isEmpty() && words.stream().noneMatch(entry -> Text.hasLetter(entry.word()));
        if (none && !context.hasOwnColumns()) {
            boolean headings = words.isEmpty() && !preview.skipped().isEmpty();
            throw ReadContext.unreadable(headings ? "lists.refusal.only-headings" : "lists.refusal.no-words");
        }
        return preview;
    }

    /** The columns past the widest picked row were joined to a clue. */
    private static void skipUnused(Grid grid, List<Pick> picks, ReadContext context) {
        Set<Integer> used = picks.stream()
                .flatMap(pick -> Stream.of(pick.main(), pick.extra()))
                .collect(Collectors.toSet());
        int width =
                picks.stream().mapToInt(pick -> pick.row().cells().size()).max().orElse(Integer.MAX_VALUE);
        for (Column column : grid.having(heading -> heading != Heading.NUMBER)) {
            if (!used.contains(column.index()) && column.index() < width) {
                Cell top = grid.top(column);
                context.skip(grid.sheet().name(), null, top.isEmpty() ? column.sample() : top.text(), Reason.COLUMN);
            }
        }
    }
}
