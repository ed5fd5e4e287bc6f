package dev.recess.web.limits;

import dev.recess.room.saving.RoomStore;
import dev.recess.room.saving.SharedStore;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Component;

/**
 * The limit on an address's wrong tries at the operator's token. All nodes share it. Each also counts for itself, because
 * the operator needs the metrics most when Redis is down.
 */
@Component
public final class OperatorTokenLimiter {

    private static final Duration PERIOD = Duration.ofHours(1);

    private final int most;
    private final RateLimiter local;
    private final RoomStore store;

    OperatorTokenLimiter(Limits limits, RateLimiters limiters, RoomStore store) {
        this.most = limits.wrongOperatorTokensPerHour();
        this.local = limiters.create(most, PERIOD);
        this.store = store;
    }

    /**
     * Counts a wrong try. Past the limit it refuses a right one too, or the answer would still tell them apart. With Redis,
     * a try that is within this node's own limit waits for one round trip.
     */
    public void charge(String address, boolean right) {
        synchronized (local) {
            local.take(address);
            if (right) {
                local.giveBack(address, 1);
            }
        }
        if (store instanceof SharedStore shared && shared.healthy()) {
            String account = "wrong operator tokens of " + address;
            Duration wait = shared.spend(account, 1, most, PERIOD)
                    .thenCompose(left -> right && left.isZero()
                            ? shared.spend(account, -1, most, PERIOD)
                            : CompletableFuture.completedFuture(left))
                    .exceptionally(unreachable -> Duration.ZERO)
                    .join();
            if (!wait.isZero()) {
                throw RateLimiter.usedUp(wait);
            }
        }
    }
}
