package dev.recess.classroom.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The first few of {@link SimulationIT}'s classes, or the one of {@code -Drecess.seed}. */
class SimulationTest {
    @Test
    void theRecordEqualsWhatEachChildDid() {
        Long seed = Long.getLong("recess.seed");

        Map<String, Integer> counts = Simulation.run(seed == null ? LongStream.range(0, 10) : LongStream.of(seed));

        assertThat(counts).containsEntry("lesson", (seed == null ? 10 : 1) * Simulation.LESSONS);
    }
}
