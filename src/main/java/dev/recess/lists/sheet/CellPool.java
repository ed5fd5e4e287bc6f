package dev.recess.lists.sheet;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Makes the rows of one file. A gradebook repeats a few marks many thousands of times, so cells with the same text are
 * one object, which is tidied and classified once.
 */
public final class CellPool {

    /** A roster's own numbering and its titles stand further left than this. */
    private static final int FIRST_SCORE_COLUMN = 4;

    private static final Pattern SCORE_TEXT = Pattern.compile("\\d[ -:]{4,}+");
    private static final Cell SCORE = Cell.of("0.5");

    private final Map<String, Cell> known = new HashMap<>();
    private final boolean keepsScores;

    /** All that matters about a roster's score, date or id is that it is no name, so it need not be kept. */
    public CellPool(boolean keepsScores) {
        this.keepsScores = keepsScores;
    }

    public Row row(@Nullable String sheet, int line, List<String> fields) {
        int width = fields.size();
        while (width > 0 && fields.get(width - 1).isBlank()) {
            width--;
        }
        Cell[] cells = new Cell[width];
        Arrays.setAll(cells, at -> !keepsScores && isScore(at, fields.get(at)) ? SCORE : cell(fields.get(at)));
        return new Row(sheet, line, List.of(cells));
    }

    public Cell cell(String raw) {
        ListLimits.requireCells(known.size() <= ListLimits.DIFFERENT_CELLS);
        return known.computeIfAbsent(raw, Cell::of);
    }

    /** Up to four digits could be the number of the name in the next cell. */
    private static boolean isScore(int column, String field) {
        return column >= FIRST_SCORE_COLUMN && SCORE_TEXT.matcher(field).matches();
    }
}
