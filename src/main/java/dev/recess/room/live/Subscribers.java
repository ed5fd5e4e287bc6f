package dev.recess.room.live;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.base.Timers;
import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.view.TableView;
import dev.recess.room.view.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A room's open connections. Every view reaches a socket through {@link #publish}, the answer to its own action too.
 * The first three methods can be called from anywhere, and the rest only from the room's queue.
 */
final class Subscribers {

    /** The view that acknowledges an action, and the connection that the action came from. */
    record Reply(Subscriber to, View view) {}

    /** @param subscription null until the client subscribes */
    private record Connection(
            MemberSession session,
            Subscriber subscriber,
            @Nullable Subscription subscription) {}

    private final LiveRoom live;
    private final Timers timers;
    private final Map<Subscriber, Connection> connections = new ConcurrentHashMap<>();

    private boolean publishScheduled;

    Subscribers(LiveRoom live, Timers timers) {
        this.live = live;
        this.timers = timers;
    }

    CompletableFuture<Boolean> connect(MemberSession session, Subscriber subscriber) {
        return live.runInQueue(() -> {
            live.requireServed();
            String member = session.requireMember(live.room()).id();
            Subscriber oldest = live.presence()
                    .connected(member, subscriber, live.settings().mostSockets(), live.monotonic());
            connections.put(subscriber, new Connection(session, subscriber, null));
            if (oldest != null) {
                close(oldest, new Refusal(ErrorCode.RATE_LIMITED, "refusal.too-many-tabs"));
            }
        });
    }

    CompletableFuture<Boolean> subscribe(Subscriber subscriber) {
        return live.peers()
                .refresh()
                .thenCompose(changed -> live.runInQueue(() -> {
                    restart(subscriber);
                    publish(null);
                }));
    }

    void disconnect(String member, Subscriber subscriber) {
        connections.remove(subscriber);
        live.presence().disconnected(member, subscriber, live.monotonic());
    }

    /** Starts afresh, so that the next {@link #publish} sends everything. */
    private void restart(Subscriber subscriber) {
        connections.computeIfPresent(
                subscriber, (same, old) -> new Connection(old.session(), subscriber, new Subscription(subscriber)));
    }

    /** Starts every subscription afresh. */
    void resubscribeAll() {
        connections.values().stream()
                .filter(connection -> connection.subscription() != null)
                .forEach(connection -> restart(connection.subscriber()));
    }

    private void close(Subscriber subscriber, Refusal reason) {
        connections.remove(subscriber);
        subscriber.close(reason);
    }

    void closeAll(Refusal reason) {
        connections.keySet().forEach(subscriber -> subscriber.close(reason));
        connections.clear();
    }

    /**
     * Sends each subscription what is new to it, and closes the connections whose token no longer works.
     */
    void publish(@Nullable Reply reply) {
        Room room = live.room();
        long monotonic = live.monotonic();
        boolean heldBack = false;
        Map<String, List<TableView.SeatRow>> seatRows = new HashMap<>();
        if (reply != null && reply.view() instanceof TableView table) {
            seatRows.put(table.id(), table.seats());
        }
        for (Connection connection : connections.values()) {
            Subscriber subscriber = connection.subscriber();
            View answer = reply != null && reply.to().equals(subscriber) ? reply.view() : null;
            Member member = connection.session().find(room);
            if (member == null) {
                if (answer != null) {
                    subscriber.send(answer);
                }
                close(subscriber, connection.session().revoked(room));
            } else if (connection.subscription() != null) {
                heldBack |= connection
                        .subscription()
                        .update(live.settings().viewer(room, member), answer, seatRows, monotonic);
            }
        }
        if (heldBack && !publishScheduled) {
            publishScheduled = true;
            timers.after(
                    Subscription.OVERVIEW_MILLIS,
                    () -> live.eventually(() -> {
                        publishScheduled = false;
                        publish(null);
                    }));
        }
    }
}
