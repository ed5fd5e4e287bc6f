package dev.recess.base;

/** The two clocks, and things to do later. Tests turn them by hand. */
public interface Timers {

    /** A {@link #monotonic} reading for something that has not happened yet. Unlike 0, it is before every real one. */
    long LONG_AGO = Long.MIN_VALUE / 2;

    /** The wall clock, in milliseconds since 1970. It can be set back or forward, so it never measures an interval. */
    long now();

    /** Milliseconds from an arbitrary start, for intervals. A reading means nothing to another process. */
    long monotonic();

    /** Runs a quick task after a delay, and returns what cancels it. */
    Runnable after(long millis, Runnable task);

    /** Runs a quick task again and again, with this pause before each run. */
    default void every(long millis, Runnable task) {
        after(millis, () -> {
            every(millis, task);
            task.run();
        });
    }
}
