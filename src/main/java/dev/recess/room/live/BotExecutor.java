package dev.recess.room.live;

import dev.recess.game.Round;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs bots' decisions, and tells them to hurry when too many are waiting. */
public final class BotExecutor {

    private static final int UNHURRIED_BACKLOG = 4;

    private final Executor executor;
    private final AtomicInteger backlog = new AtomicInteger();

    public BotExecutor(Executor executor) {
        this.executor = executor;
    }

    CompletableFuture<Round.Move> finish(Round.BotDecision decision) {
        backlog.incrementAndGet();
        return CompletableFuture.supplyAsync(
                () -> decision.finish(backlog.decrementAndGet() > UNHURRIED_BACKLOG), executor);
    }
}
