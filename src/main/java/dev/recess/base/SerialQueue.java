package dev.recess.base;

import java.util.concurrent.Executor;

/** Runs asynchronous jobs one after another, in order. */
public final class SerialQueue extends JobQueue {

    public SerialQueue(Executor executor, int capacity) {
        super(executor, 1, capacity);
    }
}
