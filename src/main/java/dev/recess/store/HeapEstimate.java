package dev.recess.store;

import java.io.OutputStream;

/** Estimates the heap that a value takes from the JSON that is written to this, without keeping any of it. */
final class HeapEstimate extends OutputStream {

    /** A string may take two bytes a character. */
    private static final int PER_BYTE = 2;

    /** Each field and item is a reference, and often an object of its own. */
    private static final int PER_VALUE = 32;

    private long bytes;

    @Override
    public void write(int value) {
        bytes += value == ',' ? PER_VALUE : PER_BYTE;
    }

    int bytes() {
        return (int) Math.min(bytes, Integer.MAX_VALUE);
    }
}
