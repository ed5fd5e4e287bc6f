package dev.recess.lists.sheet;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a file was cut into cells, for a teacher who wants to choose for herself.
 *
 * @param separator null where the cells are a workbook's own
 * @param columns those of the first grid
 */
public record Layout(@Nullable String separator, List<ColumnSample> columns) {

    /** A column's heading and first cells. Numbers start at 1. */
    public record ColumnSample(int number, String sample) {}
}
