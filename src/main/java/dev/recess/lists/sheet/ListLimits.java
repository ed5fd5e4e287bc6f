package dev.recess.lists.sheet;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;

/** How much a list may hold. Below these limits, time and memory grow in step with the file. */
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

    private ListLimits() {}

    public static Refusal tooManyBytes() {
        return new Refusal(ErrorCode.TOO_LARGE, "lists.refusal.bytes", BYTES >> 20);
    }

    public static Refusal tooManyEntries() {
        return new Refusal(ErrorCode.TOO_LARGE, "lists.refusal.entries", ENTRIES);
    }

    public static Refusal tooBigUnpacked() {
        return new Refusal(ErrorCode.TOO_LARGE, "lists.refusal.unpacked");
    }

    public static Refusal tooManyCells() {
        return new Refusal(ErrorCode.TOO_LARGE, "lists.refusal.cells");
    }
}
