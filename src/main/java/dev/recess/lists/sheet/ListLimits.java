package dev.recess.lists.sheet;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;

/**
 * How much a list may hold. Below these limits, time and memory grow in step with the file. Reading one file takes at
 * most about 24 MB of heap, the file included, however small it is: a workbook of 20 KB can unpack to all of them.
 */
public final class ListLimits {

    public static final int BYTES = 2 * 1024 * 1024;
    public static final int ENTRIES = 5_000;
    public static final int WORD_LENGTH = 100;
    public static final int CLUE_LENGTH = 500;

    public static final int UNPACKED_BYTES = 20 * 1024 * 1024;

    /** Leaves room for a heading and a line of definition beside every entry. */
    public static final int ROWS = 4 * ENTRIES;

    /** Counts empty cells too, and leaves room for a wide gradebook. */
    public static final int CELLS = 500_000;

    /** The cells of one row, as in Excel. */
    public static final int COLUMNS = 16_384;

    /** Cells with the same text share one object, so these are what takes memory. */
    public static final int DIFFERENT_CELLS = 40_000;

    /** The characters of one cell of a workbook, as in Excel. */
    public static final int CELL_LENGTH = 32_767;

    /** The characters of all cells of a workbook: the largest list, with every word and clue at its longest. */
    public static final int WORKBOOK_TEXT = ENTRIES * (WORD_LENGTH + CLUE_LENGTH);

    /** The characters of a Word document. */
    public static final int DOCUMENT_TEXT = 1_000_000;

    /** The parts of a file that a preview lists as left out. */
    public static final int SKIPPED = ROWS + ENTRIES;

    /** The lists that one file can be divided into, and that one request can save. */
    public static final int SECTIONS = 200;

    private ListLimits() {}

    public static void requireBytes(long length) {
        require(length <= BYTES, "lists.refusal.bytes", BYTES >> 20);
    }

    public static void requireEntries(boolean few) {
        require(few, "lists.refusal.entries", ENTRIES);
    }

    public static void requireUnpacked(boolean small) {
        require(small, "lists.refusal.unpacked");
    }

    public static void requireCells(boolean few) {
        require(few, "lists.refusal.cells");
    }

    private static void require(boolean within, String key, Object... arguments) {
        if (!within) {
            throw new Refusal(ErrorCode.TOO_LARGE, key, arguments);
        }
    }
}
