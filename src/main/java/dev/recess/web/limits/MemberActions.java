package dev.recess.web.limits;

import dev.recess.base.Fields;
import dev.recess.room.live.MemberSession;
import dev.recess.room.live.Subscriber;
import dev.recess.room.view.RoomView;
import dev.recess.room.view.TableView;
import dev.recess.room.view.View;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Applies a member's rate limits, which REST and STOMP share, to what they do, and times their moves. */
@Component
public final class MemberActions {

    private final RateLimiter actions;
    private final RateLimiter reactions;
    private final RateLimiter subscriptions;
    private final RateLimiter accessGrants;
    private final Timer moves;

    MemberActions(Limits limits, RateLimiters limiters, MeterRegistry meters) {
        actions = limiters.create(limits.actionsPerSecond(), Duration.ofSeconds(1));
        subscriptions = limiters.create(limits.actionsPerSecond(), Duration.ofSeconds(1));
        accessGrants = limiters.create(limits.actionsPerSecond(), Duration.ofSeconds(1));
        reactions = limiters.create(1, Duration.ofSeconds(2));
        moves = Timer.builder("recess.moves")
                .description("From receiving an accepted move until it is saved and published")
                .serviceLevelObjectives(IntStream.of(1, 5, 20, 50, 200, 1_000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(meters);
    }

    /** Counts one write against the member's rate limit, or refuses it with {@code rate-limited}. */
    public void charge(MemberSession session) {
        actions.take(session.identity());
    }

    /** Seat codes, private links and cards share a limit of their own, at the same rate. */
    public void chargeAccessGrant(MemberSession session) {
        accessGrants.take(session.identity());
    }

    public CompletableFuture<RoomView> command(MemberSession session, Fields fields, @Nullable Subscriber from) {
        charge(session);
        return "react".equals(fields.optionalText("type"))
                ? reactions.charge(session.identity(), Objects::isNull, () -> session.command(fields, from))
                : session.command(fields, from);
    }

    /** Each subscription is answered with whole views, so they have a limit of their own, at the same rate. */
    public CompletableFuture<?> subscribe(MemberSession session, Subscriber subscriber) {
        subscriptions.take(session.identity());
        return session.subscribe(subscriber);
    }

    /** The first views of a connection's further subscription, which counts like the first. */
    public CompletableFuture<?> currentViews(MemberSession session, Consumer<List<View>> receiver) {
        subscriptions.take(session.identity());
        return session.currentViews(receiver);
    }

    public CompletableFuture<TableView> move(
            MemberSession session, String table, Fields fields, @Nullable Subscriber from) {
        charge(session);
        long start = System.nanoTime();
        return session.move(table, fields, from).thenApply(answer -> {
            moves.record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
            return answer;
        });
    }
}
