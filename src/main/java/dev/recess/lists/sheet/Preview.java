package dev.recess.lists.sheet;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file was read as, what had to be guessed, and what was left out.
 *
 * @param garbled the indexes of the items that look wrongly decoded
 * @param encoding the choice of encoding where it may matter. It is among the questions too once it has been answered,
 *     or when an item is garbled.
 */
public record Preview<T>(
        List<T> items,
        List<Question> questions,
        List<Skipped> skipped,
        List<Integer> garbled,
        @Nullable Question encoding,
        Layout layout) {

    /** For a teacher who wants to choose for herself. The separator is null where the cells are a workbook's own. */
    public record Layout(@Nullable String separator, List<ColumnSample> columns) {}

    /** The heading and first cells of a column. Numbers start at 1. */
    public record ColumnSample(int number, String sample) {}
}
