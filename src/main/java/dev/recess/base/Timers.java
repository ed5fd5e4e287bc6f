package dev.recess.base;

/** The wall clock, and things to do later. Tests turn it by hand. */
public interface Timers {

    /** Milliseconds since 1970. */
    long now();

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
