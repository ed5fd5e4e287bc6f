package dev.recess.room.slow;

/** Accounts for the heap of a batch's results while the rest of the batch is still being computed. */
public interface PendingResults {

    /** Refuses if there is no memory for one more. */
    void add(Object result);

    void release();
}
