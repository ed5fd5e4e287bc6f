package dev.recess.room.live;

import dev.recess.base.Refusal;
import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.command.RoomSettings;
import dev.recess.room.view.TableView;
import dev.recess.room.view.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A room's open connections. Every view reaches a socket through {@link #publish}, the answer to its own action too.
 * Used only from the room's queue, except for {@link #remove}.
 */
final class Subscribers {

    /** The view that acknowledges an action, and the connection that the action came from. */
    record Reply(Subscriber to, View view) {}

    /** @param subscription null until the client subscribes */
    private record Connection(
            MemberSession session,
            Subscriber subscriber,
            @Nullable Subscription subscription) {}

    private final RoomSettings settings;
    private final Map<Subscriber, Connection> connections = new ConcurrentHashMap<>();

    Subscribers(RoomSettings settings) {
        this.settings = settings;
    }

    void add(MemberSession session, Subscriber subscriber) {
        connections.put(subscriber, new Connection(session, subscriber, null));
    }

    /** Starts afresh, so that the next {@link #publish} sends everything. */
    void subscribe(Subscriber subscriber) {
        connections.computeIfPresent(
                subscriber, (same, old) -> new Connection(old.session(), subscriber, new Subscription(subscriber)));
    }

    /** Starts every subscription afresh. */
    void resubscribeAll() {
        connections.values().stream()
                .filter(connection -> connection.subscription() != null)
                .forEach(connection -> subscribe(connection.subscriber()));
    }

    void remove(Subscriber subscriber) {
        connections.remove(subscriber);
    }

    void closeAll(Refusal reason) {
        connections.keySet().forEach(subscriber -> subscriber.close(reason));
        connections.clear();
    }

    /**
     * Sends each subscription what is new to it, and closes the connections whose token no longer works.
     *
     * @return true if an overview was held back, and this must be called again
     */
    boolean publish(Room room, @Nullable Reply reply, long now) {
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
                remove(subscriber);
                subscriber.close(connection.session().revoked(room));
            } else if (connection.subscription() != null) {
                heldBack |= connection.subscription().update(settings.viewer(room, member), answer, seatRows, now);
            }
        }
        return heldBack;
    }
}
