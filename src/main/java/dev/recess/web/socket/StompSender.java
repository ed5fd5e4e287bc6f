package dev.recess.web.socket;

import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.room.view.View;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/** Sends one client its views, refusals and errors, on its subscription and in its language. */
final class StompSender {

    static final String QUEUE = "/user/queue/views";

    private final SocketWriter writer;
    private final SocketContext context;
    private final AtomicLong messages = new AtomicLong();
    private volatile Locale language;
    private volatile @Nullable String subscription;

    StompSender(SocketWriter writer, SocketContext context, Locale language) {
        this.writer = writer;
        this.context = context;
        this.language = language;
    }

    void setLanguage(Locale chosen) {
        language = chosen;
    }

    void subscribe(String id) {
        subscription = id;
    }

    void unsubscribe(@Nullable String id) {
        if (Objects.equals(id, subscription)) {
            subscription = null;
        }
    }

    void send(View view) {
        message(view);
    }

    /** False if the client has no subscription to hear it on. */
    boolean refuse(@Nullable String id, Refusal refusal) {
        if (subscription == null) {
            return false;
        }
        message(describe(id, refusal));
        return true;
    }

    void failAndClose(Refusal refusal) {
        writer.send(ServerFrames.error(refusal.code(), context.json().write(describe(null, refusal))));
        Futures.forget(writer.close(StatusCode.POLICY_VIOLATION));
    }

    private Map<String, @Nullable Object> describe(@Nullable String id, Refusal refusal) {
        Map<String, @Nullable Object> fields = context.refusals().describe(refusal, language);
        fields.put("type", "refusal");
        fields.put("id", id);
        return fields;
    }

    private void message(Object body) {
        String id = subscription;
        if (id != null) {
            writer.send(ServerFrames.message(
                    QUEUE, id, messages.incrementAndGet(), context.json().write(body)));
        }
    }
}
