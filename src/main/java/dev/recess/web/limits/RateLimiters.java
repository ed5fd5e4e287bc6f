package dev.recess.web.limits;

import dev.recess.base.Timers;
import dev.recess.web.memory.Budgets;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/** Makes the rate limiters, and divides their memory evenly, so that a flood of keys in one evicts none of another's. */
@Component
public final class RateLimiters implements MeterBinder {

    /** A key, its bucket and the cache's entry. */
    private static final int KEY_WEIGHT = 400;

    private final List<RateLimiter> all = new CopyOnWriteArrayList<>();
    private final Timers timers;
    private final long bytes;

    @Autowired
    RateLimiters(Timers timers, Budgets budgets) {
        this(timers, budgets.rateLimitBytes());
    }

    public RateLimiters(Timers timers, long bytes) {
        this.timers = timers;
        this.bytes = bytes;
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        Gauge.builder(
                        "recess.memory.rate-limits",
                        () -> KEY_WEIGHT
                                * all.stream().mapToLong(RateLimiter::keys).sum())
                .description("Estimated heap in use")
                .baseUnit("bytes")
                .register(meters);
        Gauge.builder("recess.memory.rate-limits.limit", () -> bytes)
                .description("The budget")
                .baseUnit("bytes")
                .register(meters);
    }

    public synchronized RateLimiter create(long uses, Duration period) {
        RateLimiter limiter = new RateLimiter(uses, period, timers);
        all.add(limiter);
        all.forEach(each -> each.keepAtMost(Math.max(1, bytes / KEY_WEIGHT / all.size())));
        return limiter;
    }
}
