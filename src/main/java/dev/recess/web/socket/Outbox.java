package dev.recess.web.socket;

import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.room.live.MemberSession;
import dev.recess.room.view.TableView;
import dev.recess.room.view.View;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/** What one client is told: views, refusals and errors, on its subscription and in its language. */
final class Outbox {

    static final String QUEUE = "/user/queue/views";

    private final Wire wire;
    private final Services services;
    private final AtomicLong messages = new AtomicLong();
    private volatile Locale language;
    private volatile @Nullable String subscription;

    /** The id of the action in hand, until a view that acknowledges it has gone out. */
    private volatile @Nullable String awaited;

    private volatile boolean awaitsTable;

    Outbox(Wire wire, Services services, Locale language) {
        this.wire = wire;
        this.services = services;
        this.language = language;
    }

    void speak(Locale chosen) {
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

    void expectAnswerTo(String id, boolean move) {
        awaitsTable = move;
        awaited = id;
    }

    void show(View view) {
        String ack = view.ack();
        if (ack != null && ack.equals(awaited) && awaitsTable == (view instanceof TableView)) {
            awaited = null;
        }
        message(view);
    }

    /** Usually the room has published the answer already. It has not after a repeat, or to someone who has left. */
    void answer(String id, MemberSession.Answer answer) {
        if (awaited != null) {
            show(answer.view(id));
        }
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
        wire.send(Frame.error(refusal.code(), services.json().write(describe(null, refusal))));
        Futures.forget(wire.close(StatusCode.POLICY_VIOLATION));
    }

    private Map<String, @Nullable Object> describe(@Nullable String id, Refusal refusal) {
        Map<String, @Nullable Object> fields = services.refusals().describe(refusal, language);
        fields.put("type", "refusal");
        fields.put("id", id);
        return fields;
    }

    private void message(Object body) {
        String id = subscription;
        if (id != null) {
            wire.send(Frame.message(
                    QUEUE, id, messages.incrementAndGet(), services.json().write(body)));
        }
    }
}
