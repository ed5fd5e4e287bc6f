package dev.recess.web.socket;

import dev.recess.base.Timers;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;

/** One WebSocket, written to without blocking. A client that lets too much pile up unread is dropped. */
final class SocketWriter {

    private final Session session;
    private final long mostUnsent;
    private final Timers timers;
    private final AtomicLong unsent = new AtomicLong();
    private volatile long sentAt = Timers.LONG_AGO;

    SocketWriter(Session session, long mostUnsent, Timers timers) {
        this.session = session;
        this.mostUnsent = mostUnsent;
        this.timers = timers;
    }

    void send(String frame) {
        int size = frame.length();
        if (unsent.getAndAdd(size) > mostUnsent) {
            drop();
            return;
        }
        sentAt = timers.monotonic();
        session.sendText(frame, Callback.from(() -> unsent.addAndGet(-size), failure -> drop()));
    }

    long sentAt() {
        return sentAt;
    }

    void ping() {
        session.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
    }

    /** Closes after what has been sent so far. */
    CompletableFuture<Boolean> close(int status) {
        CompletableFuture<Boolean> told = new CompletableFuture<>();
        session.close(status, null, Callback.from(() -> told.complete(true), failure -> told.complete(false)));
        return told;
    }

    void drop() {
        session.disconnect();
    }
}
