package dev.recess.web.socket;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.base.Timers;
import dev.recess.web.memory.Budget;
import java.util.List;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.eclipse.jetty.websocket.api.exceptions.MessageTooLargeException;
import org.jspecify.annotations.Nullable;

/** One open WebSocket: reads its frames, counts its memory, keeps it alive, and closes it once it is dead. */
final class StompSocket {

    static final long TICK_MILLIS = 1_000;
    static final long CLOSE_MILLIS = 2_000;

    private static final long PING_MILLIS = 8_000;
    private static final long SILENCE_MILLIS = 25_000;

    private final SocketContext context;
    private final SocketWriter writer;
    private final StompSession stomp;
    private final long weight;
    private final long openedAt;

    /** Until CONNECT, the socket may be evicted for another connection. After that, its weight is reserved. */
    private final Budget.Holder unauthenticated;

    private final Budget.Holder unfinished;
    private volatile @Nullable FrameReader reader;
    private volatile long heardAt;
    private long pingedAt = Timers.LONG_AGO;
    private long lastSeenAliveAt;
    private boolean reserved;
    private boolean gone;

    StompSocket(Session session, SocketContext context, FrameBacklog backlog, Handshake handshake) {
        this.context = context;
        this.weight = handshake.weight();
        writer = new SocketWriter(session, context);
        stomp = new StompSession(writer, context, backlog, handshake.language(), handshake.address(), this::reserve);
        reader = new FrameReader(Math.toIntExact(context.limits().frameSize().toBytes()));
        unfinished = context.budgets().unfinishedInput().holder(() -> refuse(Budget.refusal()));
        unauthenticated = context.budgets().connections().holder(() -> {
            stomp.fail(Budget.refusal());
            writer.drop();
        });
        openedAt = context.timers().monotonic();
        heardAt = openedAt;
        lastSeenAliveAt = openedAt;
    }

    StompSession stomp() {
        return stomp;
    }

    SocketWriter writer() {
        return writer;
    }

    void onOpen() {
        unauthenticated.hold(weight);
    }

    /** Text and binary messages carry the same stream of frames. */
    void onPiece(byte[] piece, boolean endsMessage) {
        if (endsMessage) {
            onSignOfLife();
        }
        FrameReader current = reader;
        if (current == null) {
            return;
        }
        try {
            List<ClientFrame> frames = current.read(piece, endsMessage);
            unfinished.hold(current.weight());
            frames.forEach(stomp::enqueue);
        } catch (MessageTooLargeException tooLarge) {
            stopReading();
            stomp.onClosed();
            Futures.forget(writer.close(StatusCode.MESSAGE_TOO_LARGE));
        } catch (Refusal refusal) {
            refuse(refusal);
        }
    }

    void onSignOfLife() {
        heardAt = context.timers().monotonic();
        stomp.heard();
    }

    /** Frees unfinished input at once, and closes after the frames that came before. */
    void refuse(Refusal reason) {
        if (reader != null) {
            stopReading();
            stomp.close(reason);
        }
    }

    void onClosed() {
        stopReading();
        stomp.onClosed();
        writer.onClosed();
        unauthenticated.close();
        synchronized (this) {
            if (reserved && !gone) {
                context.budgets().connections().release(weight);
            }
            gone = true;
        }
    }

    void tick() {
        long now = context.timers().monotonic();
        if (stomp.closed()) {
            // It has been told, and has not closed its end.
            if (now - lastSeenAliveAt > CLOSE_MILLIS) {
                writer.drop();
            }
            return;
        }
        lastSeenAliveAt = now;
        if (!stomp.connected()) {
            if (now - openedAt >= context.limits().connectTimeout().toMillis()) {
                stomp.close(new Refusal(ErrorCode.RATE_LIMITED, "refusal.connect-timeout"));
            }
        } else if (now - heardAt > SILENCE_MILLIS) {
            writer.drop();
        } else {
            keepAlive(now);
        }
    }

    private void keepAlive(long now) {
        if (now - Math.max(heardAt, pingedAt) >= PING_MILLIS) {
            pingedAt = now;
            writer.ping();
        }
        if (stomp.wantsHeartbeats() && now - writer.sentAt() >= StompSession.HEARTBEAT_MILLIS - TICK_MILLIS) {
            writer.send(ServerFrames.HEARTBEAT);
        }
    }

    /** Sockets leave part of the budget to HTTP, so a member who is refused one can still play by polling. */
    private void reserve() {
        Budget connections = context.budgets().connections();
        unauthenticated.hold(0);
        if (!connections.reserveLowPriority(weight)) {
            unauthenticated.hold(weight);
            throw Budget.refusal();
        }
        synchronized (this) {
            reserved = true;
            if (gone) {
                connections.release(weight);
            }
        }
    }

    private void stopReading() {
        reader = null;
        unfinished.close();
    }
}
