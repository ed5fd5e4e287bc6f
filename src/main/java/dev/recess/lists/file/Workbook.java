package dev.recess.lists.file;

import dev.recess.base.Refusal;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads the visible sheets of an xlsx file. */
final class Workbook {

    private static final int MOST_SHEETS = 200;

    /** The library allocates every row as wide as the widest before it. */
    private static final long MOST_AREA = 100_000_000;

    private final ReadContext context;
    private final Map<String, List<Row>> tabs = new LinkedHashMap<>();

    private int rows;
    private long keptCells;
    private int widest;
    private long area;
    private long cells;
    private long characters;

    private Workbook(ReadContext context) {
        this.context = context;
    }

    /** The failure is the refusal for a file that the library cannot read. */
    static List<Sheet> sheets(byte[] file, String failure, ReadContext context) {
        Workbook book = new Workbook(context);
        book.read(file, failure);
        // Splitting a single column makes more rows and cells, so they are counted again.
        return book.tabs.values().stream().map(new Workbook(context)::sheet).toList();
    }

    /** A single column is often text that was pasted in, with its separators still inside the cells. */
    private Sheet sheet(List<Row> tab) {
        List<TextLine> lines = new ArrayList<>();
        for (Row row : Series.of(tab).all(Row::isSingle) ? tab : List.<Row>of()) {
            row.first().raw().lines().forEach(text -> lines.add(new TextLine(row.sheet(), row.line(), text)));
            ListLimits.requireEntries(lines.size() <= ListLimits.ROWS);
        }
        Sheet sheet = lines.isEmpty() ? new Sheet(tab, "\t", false) : PlainText.sheet(lines, context);
        sheet.rows().forEach(this::count);
        return sheet;
    }

    private void read(byte[] file, String failure) {
        try (var book = new ReadableWorkbook(new ByteArrayInputStream(file), new ReadingOptions(false, true))) {
            var all = book.getSheets().toList();
            // Two sheets can have the same id, and their part would be unpacked once for each.
            int ids = new HashSet<>(Series.of(all).map(tab -> tab.getId())).size();
            ListLimits.requireCells(all.size() <= MOST_SHEETS && ids == all.size());
            for (var tab : all) {
                String name = Text.shorten(tab.getName(), ListLimits.WORD_LENGTH);
                if (tab.getVisibility() == SheetVisibility.VISIBLE) {
                    read(name, tab, tabs.computeIfAbsent(name, unused -> new ArrayList<>()));
                } else {
                    context.skip(name, null, name, Reason.HIDDEN_SHEET);
                }
            }
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException e) {
            // The library reports a broken file with whatever exception it happens to run into.
            throw ListFile.unreadable(failure);
        }
    }

    private void read(String name, org.dhatim.fastexcel.reader.Sheet tab, List<Row> into) throws IOException {
        try (var stream = tab.openStream()) {
            stream.forEach(source -> {
                List<String> fields = source.stream().map(Workbook::text).toList();
                cells += Math.max(1, fields.size());
                characters += fields.stream().mapToLong(String::length).sum();
                widest = Math.max(widest, fields.size());
                area += widest;
                ListLimits.requireCells(cells <= 4L * ListLimits.CELLS && area <= MOST_AREA);
                ListLimits.requireCells(characters <= 2L * ListLimits.BYTES);
                Row row = context.row(name, source.getRowNum(), fields);
                if (!row.isEmpty()) {
                    count(row);
                    into.add(row);
                }
            });
        }
    }

    private void count(Row row) {
        keptCells += row.cells().size();
        ListLimits.requireCells(keptCells <= ListLimits.CELLS);
        ListLimits.requireEntries(++rows <= ListLimits.ROWS);
    }

    private static String text(org.dhatim.fastexcel.reader.@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        String text = cell.getType() == CellType.ERROR ? cell.getRawValue() : cell.getText();
        // Excel writes a carriage return inside a cell this way.
        return text == null ? "" : text.replace("_x000D_", "");
    }
}
