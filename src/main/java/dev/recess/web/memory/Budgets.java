package dev.recess.web.memory;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;

/** The edge's budgets, and their gauges. docs/settings.md says what happens beyond each. */
@Component
public final class Budgets implements MeterBinder {

    /** In a heap this small, most is taken by the framework and the rooms. */
    private static final long SMALL_HEAP = DataSize.ofMegabytes(64).toBytes();

    private static final long LARGE_JOB = DataSize.ofMegabytes(8).toBytes();
    private static final int MOST_LARGE_JOBS = 4;

    private final Budget connections;
    private final Budget unfinishedInput;
    private final Budget waitingRequests;
    private final Budget unsentOutput;
    private final Budget uploads;
    private final long rateLimitBytes;

    Budgets(EdgeMemoryProperties set) {
        long heap = Runtime.getRuntime().maxMemory();
        connections = new Budget(bytes(set.connections(), Math.max(heap / 8, (heap - SMALL_HEAP) * 2 / 5)));
        unfinishedInput = new Budget(bytes(set.unfinishedInput(), heap / 64));
        waitingRequests = new Budget(bytes(set.waitingRequests(), heap / 64));
        unsentOutput = new Budget(bytes(set.unsentOutput(), heap / 24));
        uploads = new Budget(bytes(set.uploads(), heap / 12));
        rateLimitBytes = bytes(set.rateLimits(), heap / 64);
    }

    /** Open connections and sockets, each with one ordinary request or frame. */
    public Budget connections() {
        return connections;
    }

    /** Headers, bodies, WebSocket messages and STOMP frames that have arrived only in part, and open transactions. */
    public Budget unfinishedInput() {
        return unfinishedInput;
    }

    /** Requests and frames that are larger or more than ordinary, from their arrival until they are answered. */
    public Budget waitingRequests() {
        return waitingRequests;
    }

    /** Responses and frames that their clients have not read yet. */
    public Budget unsentOutput() {
        return unsentOutput;
    }

    /** Files and lists, from receiving them until they are saved. */
    public Budget uploads() {
        return uploads;
    }

    /** How many files may be parsed at once, and how many lists and reports may be built into answers. */
    public int largeJobsAtOnce() {
        return (int) Math.max(1, Math.min(MOST_LARGE_JOBS, uploads.limit() / LARGE_JOB));
    }

    /** For the buckets of all rate limiters, which evict for themselves. */
    public long rateLimitBytes() {
        return rateLimitBytes;
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        Map.of(
                        "connections", connections,
                        "unfinished-input", unfinishedInput,
                        "waiting-requests", waitingRequests,
                        "unsent-output", unsentOutput,
                        "uploads", uploads)
                .forEach((name, budget) -> {
                    Gauge.builder("recess.memory." + name, budget::used)
                            .description("Estimated heap in use")
                            .baseUnit("bytes")
                            .register(meters);
                    Gauge.builder("recess.memory." + name + ".limit", budget::limit)
                            .description("The budget")
                            .baseUnit("bytes")
                            .register(meters);
                });
    }

    private static long bytes(@Nullable DataSize set, long otherwise) {
        if (set != null && set.toBytes() <= 0) {
            throw new IllegalArgumentException("Every setting under recess.memory must be more than zero");
        }
        return set != null ? set.toBytes() : otherwise;
    }
}
