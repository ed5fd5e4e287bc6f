package dev.recess.web.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.base.Timers;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A token bucket for each member or address: so many uses in a period, which may come in one burst and refill evenly. */
public final class RateLimiter {

    /** The extra field of a {@code rate-limited} refusal, in seconds. */
    public static final String RETRY_AFTER = "retryAfter";

    private final LoadingCache<String, Bucket> buckets;

    /** See {@link RateLimiters#create}. */
    RateLimiter(long uses, Duration period, Timers timers) {
        TimeMeter time = new TimeMeter() {
            @Override
            public long currentTimeNanos() {
                return TimeUnit.MILLISECONDS.toNanos(timers.monotonic());
            }

            @Override
            public boolean isWallClockBased() {
                return false;
            }
        };
        // A bucket that has been left alone for its period is full, so forgetting it gives nothing away.
        buckets = Caffeine.newBuilder()
                .maximumSize(0)
                .expireAfterAccess(period.plusMinutes(1))
                .executor(Runnable::run)
                .build(key -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(uses).refillGreedy(uses, period))
                        .withCustomTimePrecision(time)
                        .build());
    }

    /** Beyond this, the keys that are used least are forgotten, and start again with a full bucket. */
    void keepAtMost(long keys) {
        buckets.policy().eviction().orElseThrow().setMaximum(keys);
    }

    long keys() {
        return buckets.estimatedSize();
    }

    /** Uses one, or refuses with {@code rate-limited}. */
    public void take(String key) {
        Duration wait = tryTake(key, 1);
        if (!wait.isZero()) {
            throw usedUp(wait);
        }
    }

    /** Zero, or if there are too few uses left, how long until there are enough. */
    Duration tryTake(String key, long uses) {
        ConsumptionProbe probe = buckets.get(key).tryConsumeAndReturnRemaining(uses);
        return probe.isConsumed() ? Duration.ZERO : Duration.ofNanos(Math.max(1, probe.getNanosToWaitForRefill()));
    }

    void giveBack(String key, long uses) {
        buckets.get(key).addTokens(uses);
    }

    static Refusal usedUp(Duration wait) {
        return new Refusal(ErrorCode.RATE_LIMITED).with(RETRY_AFTER, wait.toSeconds() + 1);
    }

    /**
     * Charges for an attempt only if its outcome counts. The use is taken first and then given back, so that many
     * attempts at once cannot overdraw.
     *
     * @param counts is given the error code of the refusal, or null for a success
     */
    public <T> CompletableFuture<T> charge(
            String key, Predicate<@Nullable ErrorCode> counts, Supplier<CompletableFuture<T>> attempt) {
        take(key);
        return settle(counts, attempt, () -> giveBack(key, 1));
    }

    /** Makes an attempt that has been paid for, and gives the use back unless its outcome counts. */
    static <T> CompletableFuture<T> settle(
            Predicate<@Nullable ErrorCode> counts, Supplier<CompletableFuture<T>> attempt, Runnable refund) {
        return Futures.attempt(attempt).handle((value, failure) -> {
            Refusal refusal = failure == null ? null : Futures.refusalFor(failure);
            if (!counts.test(refusal == null ? null : refusal.code())) {
                refund.run();
            }
            if (refusal != null) {
                throw refusal;
            }
            return value;
        });
    }
}
