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
final class Sockets extends AbstractWebSocketHandler implements SubProtocolCapable, SmartLifecycle {

    private static final long PULSE_MILLIS = 1_000;
    private static final long PING_MILLIS = 8_000;
    private static final long SILENCE_MILLIS = 25_000;
    private static final long FAREWELL_MILLIS = 2_000;

    private final Services services;
    private final Timers timers;
    private final Backlog backlog;
    private final Map<WebSocketSession, Socket> open = new ConcurrentHashMap<>();

    /** Those that have not sent a good CONNECT yet, oldest first. Guarded by itself. */
    private final Set<Socket> strangers = new LinkedHashSet<>();

    private volatile boolean running;

    private static final class Socket {
        final Wire wire;
        final StompSession stomp;
        final long openedAt;
        volatile long heardAt;
        long pingedAt;
        long lastSeenAliveAt;

        Socket(Wire wire, StompSession stomp, long now) {
            this.wire = wire;
            this.stomp = stomp;
            openedAt = now;
            heardAt = now;
            lastSeenAliveAt = now;
        }
    }

    Sockets(Services services, MeterRegistry meters) {
        this.services = services;
        this.timers = services.timers();
        this.backlog = new Backlog(services.limits().waitingFrames().toBytes());
        Gauge.builder("recess.sockets", open::size)
                .description("Open WebSockets")
                .register(meters);
        timers.every(PULSE_MILLIS, () -> open.values().forEach(this::pulse));
    }

    @Override
    public List<String> getSubProtocols() {
        return List.of("v12.stomp");
    }

    @Override
    public void afterConnectionEstablished(WebSocketSession session) {
        Session jetty = Objects.requireNonNull(((NativeWebSocketSession) session).getNativeSession(Session.class));
        Wire wire = new Wire(jetty, services.limits().unsentPerSocket().toBytes(), timers);
        Locale language = Texts.language(session.getHandshakeHeaders().getFirst(HttpHeaders.ACCEPT_LANGUAGE));
        Socket socket = new Socket(wire, new StompSession(wire, services, backlog, language), timers.now());
        open.put(session, socket);
        // The oldest stranger gives way, so that no flood can keep out a member, who sends CONNECT at once.
        Socket oldest = null;
        synchronized (strangers) {
            strangers.add(socket);
            if (strangers.size() > services.limits().unconnectedSockets()) {
                strangers.removeIf(each -> each.stomp.connected());
            }
            if (strangers.size() > services.limits().unconnectedSockets()) {
                oldest = strangers.iterator().next();
                strangers.remove(oldest);
            }
        }
        if (oldest != null) {
            oldest.stomp.dismiss(new Refusal(ErrorCode.RATE_LIMITED));
        }
    }

    @Override
    protected void handleTextMessage(WebSocketSession session, TextMessage message) {
        heard(session, stomp -> stomp.receive(message.getPayload()));
    }

    @Override
    protected void handleBinaryMessage(WebSocketSession session, BinaryMessage message) {
        heard(session, stomp -> stomp.dismiss(new Refusal(ErrorCode.INVALID_REQUEST, "refusal.not-stomp")));
    }

    @Override
    protected void handlePongMessage(WebSocketSession session, PongMessage message) {
        heard(session, StompSession::heard);
    }

    @Override
    public void afterConnectionClosed(WebSocketSession session, CloseStatus status) {
        Socket socket = open.remove(session);
        if (socket != null) {
            socket.stomp.closed();
            synchronized (strangers) {
                strangers.remove(socket);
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
                .map(socket -> socket.wire.close(StatusCode.SERVICE_RESTART))
                .toArray(CompletableFuture[]::new);
        CompletableFuture.allOf(told)
                .thenApply(all -> true)
                .completeOnTimeout(false, FAREWELL_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    private void heard(WebSocketSession session, Consumer<StompSession> action) {
        Socket socket = open.get(session);
        if (socket != null) {
            socket.heardAt = timers.now();
            action.accept(socket.stomp);
        }
    }

    private void pulse(Socket socket) {
        long now = timers.now();
        StompSession stomp = socket.stomp;
        if (stomp.over()) {
            // It has been told, and has not closed its end.
            if (now - socket.lastSeenAliveAt > FAREWELL_MILLIS) {
                socket.wire.drop();
            }
            return;
        }
        socket.lastSeenAliveAt = now;
        if (!stomp.connected()) {
            if (now - socket.openedAt >= services.limits().connectTimeout().toMillis()) {
                stomp.dismiss(new Refusal(ErrorCode.RATE_LIMITED, "refusal.connect-timeout"));
            }
        } else if (now - socket.heardAt > SILENCE_MILLIS) {
            socket.wire.drop();
        } else {
            keepAlive(socket, now);
        }
    }

    private static void keepAlive(Socket socket, long now) {
        if (now - Math.max(socket.heardAt, socket.pingedAt) >= PING_MILLIS) {
            socket.pingedAt = now;
            socket.wire.ping();
        }
        if (socket.stomp.wantsHeartbeats()
                && now - socket.wire.sentAt() >= StompSession.HEARTBEAT_MILLIS - PULSE_MILLIS) {
            socket.wire.send(Frame.HEARTBEAT);
        }
    }
}
