package dev.recess.web.socket;

import dev.recess.base.Timers;
import dev.recess.web.memory.Budget;
import dev.recess.web.memory.Weights;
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
    private final Budget.Holder holder;
    private volatile long sentAt = Timers.LONG_AGO;

    SocketWriter(Session session, SocketContext context) {
        this.session = session;
        this.mostUnsent = context.limits().unsentPerSocket().toBytes();
        this.timers = context.timers();
        this.holder = context.budgets().unsentOutput().holder(this::drop);
    }

    void send(String frame) {
        int size = frame.length() + Weights.PIECE;
        if (unsent.getAndAdd(size) > mostUnsent) {
            drop();
            return;
        }
        sentAt = timers.monotonic();
        session.sendText(frame, Callback.from(() -> onSent(size), failure -> drop()));
        // Nearly every write has finished by now, and never touches the budget.
        holder.follow(unsent);
    }

    void onClosed() {
        holder.close();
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

    private void onSent(int size) {
        unsent.addAndGet(-size);
        holder.follow(unsent);
    }
}
