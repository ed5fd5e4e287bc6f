package dev.recess.web.socket;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Every open socket: ticks them, limits those that have not sent CONNECT, and tells them of a shutdown. */
@Component
final class OpenSockets implements SmartLifecycle {

    private final SocketContext context;
    private final FrameBacklog backlog;
    private final Set<StompSocket> open = ConcurrentHashMap.newKeySet();

    /** Those that have not sent a good CONNECT yet, oldest first. Guarded by itself. */
    private final Set<StompSocket> unauthenticated = new LinkedHashSet<>();

    private volatile boolean running;

    OpenSockets(SocketContext context, MeterRegistry meters) {
        this.context = context;
        this.backlog = new FrameBacklog(context.limits().waitingFrames().toBytes());
        Gauge.builder("recess.sockets", open::size)
                .description("Open WebSockets")
                .register(meters);
        context.timers().every(StompSocket.TICK_MILLIS, () -> open.forEach(StompSocket::tick));
    }

    SocketListener listener(Handshake handshake) {
        return new SocketListener(this, handshake, context.workers());
    }

    /** The oldest unauthenticated socket gives way, so that no flood keeps out a member, who sends CONNECT at once. */
    StompSocket add(Session session, Handshake handshake) {
        StompSocket socket = new StompSocket(session, context, backlog, handshake);
        open.add(socket);
        StompSocket oldest = null;
        synchronized (unauthenticated) {
            unauthenticated.add(socket);
            if (unauthenticated.size() > context.limits().unconnectedSockets()) {
                unauthenticated.removeIf(each -> each.stomp().connected());
            }
            if (unauthenticated.size() > context.limits().unconnectedSockets()) {
                oldest = unauthenticated.iterator().next();
                unauthenticated.remove(oldest);
            }
        }
        if (oldest != null) {
            oldest.refuse(new Refusal(ErrorCode.RATE_LIMITED));
        }
        return socket;
    }

    void remove(StompSocket socket) {
        socket.onClosed();
        open.remove(socket);
        synchronized (unauthenticated) {
            unauthenticated.remove(socket);
        }
    }

    @Override
    public void start() {
        running = true;
    }

    /** Runs before the web server stops, so that pages hear that this is a restart. */
    @Override
    public void stop() {
        running = false;
        CompletableFuture<?>[] told = open.stream()
                .map(socket -> socket.writer().close(StatusCode.SERVICE_RESTART))
                .toArray(CompletableFuture[]::new);
        CompletableFuture.allOf(told)
                .thenApply(all -> true)
                .completeOnTimeout(false, StompSocket.CLOSE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
