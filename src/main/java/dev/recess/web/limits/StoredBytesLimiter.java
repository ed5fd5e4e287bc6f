package dev.recess.web.limits;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.budget.AddressAllowance;
import java.time.Duration;

/** The bytes that an address may add to the store in a day. Each node counts for itself. */
public final class StoredBytesLimiter implements AddressAllowance {

    private final RateLimiter bytesLeft;

    public StoredBytesLimiter(long bytesPerDay, RateLimiters limiters) {
        bytesLeft = limiters.create(bytesPerDay, Duration.ofDays(1));
    }

    @Override
    public void take(String address, long bytes) {
        Duration wait = bytesLeft.tryTake(address, bytes);
        if (!wait.isZero()) {
            throw new Refusal(ErrorCode.RATE_LIMITED, "refusal.storage-allowance")
                    .with("reason", "storage-allowance")
                    .with(
                            RateLimiter.RETRY_AFTER,
                            Math.min(wait.toSeconds() + 1, Duration.ofDays(1).toSeconds()));
        }
    }

    @Override
    public void giveBack(String address, long bytes) {
        bytesLeft.giveBack(address, bytes);
    }
}
