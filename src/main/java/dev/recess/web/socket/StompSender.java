package dev.recess.web.socket;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.room.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/** Sends one client its frames: on its subscriptions, in its language and in its version of STOMP. */
final class StompSender {

    private static final int MOST_SUBSCRIPTIONS = 8;

    private final SocketWriter writer;
    private final SocketContext context;
    private final AtomicLong messages = new AtomicLong();
    private volatile Locale language;
    private volatile StompVersion version = StompVersion.V1_2;

    /** Oldest first, and copied on write. Only one of the client's frames is handled at a time, so writes never race. */
    private volatile List<StompSubscription> subscriptions = List.of();

    StompSender(SocketWriter writer, SocketContext context, Locale language) {
        this.writer = writer;
        this.context = context;
        this.language = language;
    }

    void setLanguage(Locale chosen) {
        language = chosen;
    }

    void setVersion(StompVersion negotiated) {
        version = negotiated;
    }

    boolean hasSubscriptionBesides(String id) {
        return subscriptions.stream().anyMatch(each -> !each.id().equals(id));
    }

    /**
     * Adds a subscription, in place of any with its id. When there are too many, the oldest is told and ended, so that
     * a client that subscribes again and again without unsubscribing keeps working.
     *
     * @param first views for this subscription alone
     */
    void subscribe(StompSubscription added, List<View> first) {
        List<StompSubscription> all = new ArrayList<>(subscriptions);
        all.removeIf(each -> each.id().equals(added.id()));
        all.add(added);
        if (all.size() > MOST_SUBSCRIPTIONS) {
            message(all.remove(0), json(null, new Refusal(ErrorCode.RATE_LIMITED, "refusal.too-many-subscriptions")));
        }
        subscriptions = List.copyOf(all);
        first.forEach(view -> send(added, view));
    }

    /** Goes by the frame's {@code id}, or else by its destination, as STOMP 1.0 allows. */
    void unsubscribe(ClientFrame frame) {
        String id = frame.header("id");
        if (id != null) {
            subscriptions = List.copyOf(
                    subscriptions.stream().filter(each -> !each.id().equals(id)).toList());
        } else if (StompSubscription.DESTINATION.equals(frame.header("destination"))) {
            subscriptions = List.of();
        }
    }

    void send(View view) {
        for (StompSubscription each : subscriptions) {
            send(each, view);
        }
    }

    /** False if the client has no subscription to hear it on. */
    boolean refuse(@Nullable String id, Refusal refusal) {
        if (subscriptions.isEmpty()) {
            return false;
        }
        byte[] json = json(id, refusal);
        subscriptions.forEach(each -> message(each, json));
        return true;
    }

    void connected(long heartbeatMillis, long now) {
        writer.send(ServerFrames.connected(version, heartbeatMillis, now));
    }

    void receipt(String id) {
        writer.send(ServerFrames.receipt(version, id));
    }

    /** @param receipt the one that the failed frame asked for */
    void failAndClose(Refusal refusal, @Nullable String receipt) {
        writer.send(ServerFrames.error(version, refusal, receipt, json(null, refusal)));
        Futures.forget(writer.close(StatusCode.POLICY_VIOLATION));
    }

    private byte[] json(@Nullable String id, Refusal refusal) {
        Map<String, @Nullable Object> fields = context.refusals().describe(refusal, language);
        fields.put("type", "refusal");
        fields.put("id", id);
        return context.json().write(fields);
    }

    private void send(StompSubscription subscription, View view) {
        message(subscription, context.json().write(subscription.next(view)));
    }

    private void message(StompSubscription subscription, byte[] json) {
        writer.send(ServerFrames.message(version, subscription, messages.incrementAndGet(), json));
    }
}
