package dev.recess.web.limits;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.room.saving.RoomStore;
import dev.recess.room.saving.SharedStore;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The limit on wrong codes for an address. All nodes share it, since more nodes must not mean more guesses. */
@Component
public final class WrongCodeLimiter {

    private static final Duration PERIOD = Duration.ofHours(1);

    private final int most;
    private final RateLimiter local;
    private final RoomStore store;

    WrongCodeLimiter(Limits limits, RateLimiters limiters, RoomStore store) {
        this.most = limits.wrongCodesPerHour();
        this.local = limiters.create(most, PERIOD);
        this.store = store;
    }

    /** As {@link RateLimiter#charge}. */
    public <T> CompletableFuture<T> charge(
            String address, Predicate<@Nullable ErrorCode> counts, Supplier<CompletableFuture<T>> attempt) {
        if (!(store instanceof SharedStore shared)) {
            return local.charge(address, counts, attempt);
        }
        String account = "wrong codes of " + address;
        return shared.spend(account, 1, most, PERIOD).thenCompose(wait -> {
            if (!wait.isZero()) {
                throw RateLimiter.usedUp(wait);
            }
            return RateLimiter.settle(counts, attempt, () -> Futures.forget(shared.spend(account, -1, most, PERIOD)));
        });
    }
}
