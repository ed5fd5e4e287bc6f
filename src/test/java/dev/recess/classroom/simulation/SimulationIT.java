package dev.recess.classroom.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Thousands of random lessons, after each of which every report and {@code /progress} must equal the {@link Account}. */
class SimulationIT {
    private static final int CLASSES = 400;

    /** Steps that are all refused would leave nothing to compare, so each kind must have been accepted often. */
    private static final List<String> COVERED = List.of(
            "join",
            "join again",
            "card",
            "drop out",
            "come back",
            "leave",
            "a robot covers",
            "move in uno",
            "move in rps",
            "move in scramble",
            "a known word",
            "start",
            "swap",
            "play-for",
            "end",
            "again",
            "stop",
            "last-round",
            "pause",
            "end-at",
            "delete list",
            "remove",
            "restore",
            "restore after joining again",
            "restore after the lesson",
            "roster",
            "merge",
            "identify",
            "forget",
            "restart");

    @Test
    void theRecordEqualsWhatEachChildDid() {
        Map<String, Integer> counts = Simulation.run(LongStream.range(0, CLASSES));

        System.out.println("Simulated: " + counts);
        assertThat(COVERED)
                .allSatisfy(kind -> assertThat(counts.get(kind)).as(kind).isGreaterThanOrEqualTo(10));
    }
}
