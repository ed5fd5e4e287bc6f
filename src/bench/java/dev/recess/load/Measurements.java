package dev.recess.load;

import java.util.Map;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;

/** What the players have met since it was last read. */
final class Measurements {

    private final Recorder micros = new Recorder(3);
    private final Map<String, Integer> troubles = new TreeMap<>();

    record Window(Histogram micros, Map<String, Integer> troubles) {

        void add(Window other) {
            micros.add(other.micros);
            other.troubles.forEach((what, count) -> troubles.merge(what, count, Integer::sum));
        }
    }

    /** Counts from when the move was due, not from when it was sent, so that a stalled server cannot hide. */
    void moveDone(long dueNanos) {
        micros.recordValue(Math.max(0, System.nanoTime() - dueNanos) / 1_000);
    }

    /** A refusal's code, or a dropped socket. */
    synchronized void trouble(String what) {
        troubles.merge(what, 1, Integer::sum);
    }

    synchronized Window take() {
        Window window = new Window(micros.getIntervalHistogram(), new TreeMap<>(troubles));
        troubles.clear();
        return window;
    }
}
