package dev.recess.web.socket;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.base.Timers;
import dev.recess.web.i18n.Texts;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.springframework.context.SmartLifecycle;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.BinaryMessage;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.PongMessage;
import org.springframework.web.socket.SubProtocolCapable;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.NativeWebSocketSession;
import org.springframework.web.socket.handler.AbstractWebSocketHandler;

/** Every open socket: passes its frames on, keeps it alive, and closes it once it is dead. */
@Component
final class StompSocketHandler extends AbstractWebSocketHandler implements SubProtocolCapable, SmartLifecycle {

    private static final long TICK_MILLIS = 1_000;
    private static final long PING_MILLIS = 8_000;
    private static final long SILENCE_MILLIS = 25_000;
    private static final long CLOSE_MILLIS = 2_000;

    private final SocketContext context;
    private final Timers timers;
    private final FrameBacklog backlog;
    private final Map<WebSocketSession, Socket> open = new ConcurrentHashMap<>();

    /** Those that have not sent a good CONNECT yet, oldest first. Guarded by itself. */
    private final Set<Socket> unauthenticated = new LinkedHashSet<>();

    private volatile boolean running;

    private static final class Socket {
        final SocketWriter writer;
        final StompSession stomp;
        final long openedAt;
        volatile long heardAt;
        long pingedAt = Timers.LONG_AGO;
        long lastSeenAliveAt;

        Socket(SocketWriter writer, StompSession stomp, long now) {
            this.writer = writer;
            this.stomp = stomp;
            openedAt = now;
            heardAt = now;
            lastSeenAliveAt = now;
        }
    }

    StompSocketHandler(SocketContext context, MeterRegistry meters) {
        this.context = context;
        this.timers = context.timers();
        this.backlog = new FrameBacklog(context.limits().waitingFrames().toBytes());
        Gauge.builder("recess.sockets", open::size)
                .description("Open WebSockets")
                .register(meters);
        timers.every(TICK_MILLIS, () -> open.values().forEach(this::tick));
    }

    @Override
    public List<String> getSubProtocols() {
        return List.of("v12.stomp");
    }

    @Override
    public void afterConnectionEstablished(WebSocketSession session) {
        Session jetty = Objects.requireNonNull(((NativeWebSocketSession) session).getNativeSession(Session.class));
        SocketWriter writer =
                new SocketWriter(jetty, context.limits().unsentPerSocket().toBytes(), timers);
        Locale language = Texts.language(session.getHandshakeHeaders().getFirst(HttpHeaders.ACCEPT_LANGUAGE));
        String address = String.valueOf(session.getAttributes().get(AddressInterceptor.ADDRESS));
        Socket socket =
                new Socket(writer, new StompSession(writer, context, backlog, language, address), timers.monotonic());
        open.put(session, socket);
        // The oldest unauthenticated socket is closed, so that no flood can keep out a member, who sends CONNECT at
        // once.
        Socket oldest = null;
        synchronized (unauthenticated) {
            unauthenticated.add(socket);
            if (unauthenticated.size() > context.limits().unconnectedSockets()) {
                unauthenticated.removeIf(each -> each.stomp.connected());
            }
            if (unauthenticated.size() > context.limits().unconnectedSockets()) {
                oldest = unauthenticated.iterator().next();
                unauthenticated.remove(oldest);
            }
        }
        if (oldest != null) {
            oldest.stomp.close(new Refusal(ErrorCode.RATE_LIMITED));
        }
    }

    @Override
    protected void handleTextMessage(WebSocketSession session, TextMessage message) {
        heard(session, stomp -> stomp.receive(message.getPayload()));
    }

    @Override
    protected void handleBinaryMessage(WebSocketSession session, BinaryMessage message) {
        heard(session, stomp -> stomp.close(new Refusal(ErrorCode.INVALID_REQUEST, "refusal.not-stomp")));
    }

    @Override
    protected void handlePongMessage(WebSocketSession session, PongMessage message) {
        heard(session, StompSession::heard);
    }

    @Override
    public void afterConnectionClosed(WebSocketSession session, CloseStatus status) {
        Socket socket = open.remove(session);
        if (socket != null) {
            socket.stomp.onClosed();
            synchronized (unauthenticated) {
                unauthenticated.remove(socket);
            }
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
        CompletableFuture<?>[] told = open.values().stream()
                .map(socket -> socket.writer.close(StatusCode.SERVICE_RESTART))
                .toArray(CompletableFuture[]::new);
        CompletableFuture.allOf(told)
                .thenApply(all -> true)
                .completeOnTimeout(false, CLOSE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    private void heard(WebSocketSession session, Consumer<StompSession> action) {
        Socket socket = open.get(session);
        if (socket != null) {
            socket.heardAt = timers.monotonic();
            action.accept(socket.stomp);
        }
    }

    private void tick(Socket socket) {
        long now = timers.monotonic();
        StompSession stomp = socket.stomp;
        if (stomp.closed()) {
            // It has been told, and has not closed its end.
            if (now - socket.lastSeenAliveAt > CLOSE_MILLIS) {
                socket.writer.drop();
            }
            return;
        }
        socket.lastSeenAliveAt = now;
        if (!stomp.connected()) {
            if (now - socket.openedAt >= context.limits().connectTimeout().toMillis()) {
                stomp.close(new Refusal(ErrorCode.RATE_LIMITED, "refusal.connect-timeout"));
            }
        } else if (now - socket.heardAt > SILENCE_MILLIS) {
            socket.writer.drop();
        } else {
            keepAlive(socket, now);
        }
    }

    private static void keepAlive(Socket socket, long now) {
        if (now - Math.max(socket.heardAt, socket.pingedAt) >= PING_MILLIS) {
            socket.pingedAt = now;
            socket.writer.ping();
        }
        if (socket.stomp.wantsHeartbeats()
                && now - socket.writer.sentAt() >= StompSession.HEARTBEAT_MILLIS - TICK_MILLIS) {
            socket.writer.send(ServerFrames.HEARTBEAT);
        }
    }
}
