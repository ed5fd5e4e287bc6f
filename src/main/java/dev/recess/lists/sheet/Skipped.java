package dev.recess.lists.sheet;

import dev.recess.base.Named;
import org.jspecify.annotations.Nullable;

/**
 * A part of the file that gave no entry.
 *
 * @param sheet null outside a workbook
 * @param line null for a whole column or sheet
 */
public record Skipped(@Nullable String sheet, @Nullable Integer line, String text, Reason reason) {

    public enum Reason implements Named {
        TITLE,
        HEADING,
        NO_WORD,
        NOT_A_PUPIL,
        LABEL,
        LOST_LETTERS,
        COLUMN,
        SHEET,
        HIDDEN_SHEET
    }
}
