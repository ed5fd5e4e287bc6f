package dev.recess.web.socket;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.base.SerialQueue;
import dev.recess.room.live.MemberSession;
import dev.recess.room.live.Subscriber;
import dev.recess.room.view.View;
import dev.recess.web.i18n.Texts;
import dev.recess.web.security.BearerTokens;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;
import org.springframework.messaging.simp.stomp.BufferingStompDecoder;
import org.springframework.messaging.simp.stomp.StompCommand;
import org.springframework.messaging.simp.stomp.StompDecoder;

/** One client's STOMP session. Its frames are handled one at a time, in order. */
final class StompSession implements Subscriber {

    static final long HEARTBEAT_MILLIS = 5_000;

    private static final StompDecoder DECODER = new StompDecoder();
    private static final String COMMANDS = "/app/commands";
    private static final Pattern MOVES = Pattern.compile("/app/tables/([^/]+)/moves");
    private static final int MOST_WAITING_FRAMES = 1_024;
    private static final int LONGEST_ID = 64;
    private static final CompletableFuture<Boolean> DONE = CompletableFuture.completedFuture(true);

    private final SocketWriter writer;
    private final SocketContext context;
    private final String address;
    private final FrameBacklog backlog;
    private final StompSender sender;
    private final SerialQueue queue;
    private final BufferingStompDecoder decoder;
    private final AtomicLong waitingBytes = new AtomicLong();
    private volatile @Nullable MemberSession session;
    private volatile boolean wantsHeartbeats;
    private volatile boolean closed;

    StompSession(SocketWriter writer, SocketContext context, FrameBacklog backlog, Locale language, String address) {
        this.address = address;
        this.backlog = backlog;
        this.writer = writer;
        this.context = context;
        this.sender = new StompSender(writer, context, language);
        this.queue = new SerialQueue(context.workers(), MOST_WAITING_FRAMES);
        this.decoder = new BufferingStompDecoder(
                DECODER, Math.toIntExact(context.limits().frameSize().toBytes()));
    }

    void receive(String text) {
        heard();
        List<ClientFrame> frames;
        try {
            frames = decoder.decode(ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8))).stream()
                    .map(ClientFrame::of)
                    .toList();
        } catch (RuntimeException unreadable) {
            boolean large = decoder.getBufferSize() > decoder.getBufferSizeLimit()
                    || Objects.requireNonNullElse(decoder.getExpectedContentLength(), 0) > decoder.getBufferSizeLimit();
            close(
                    large
                            ? new Refusal(ErrorCode.TOO_LARGE)
                            : new Refusal(ErrorCode.INVALID_REQUEST, "refusal.not-stomp"));
            return;
        }
        frames.stream()
                .filter(frame -> frame.command() != null)
                .forEach(frame -> enqueue(frame, text.length() / frames.size()));
    }

    void heard() {
        MemberSession known = session;
        if (known != null && !closed) {
            known.heard();
        }
    }

    void onClosed() {
        closed = true;
        MemberSession known = session;
        if (known != null) {
            known.disconnect(this);
        }
    }

    boolean connected() {
        return session != null;
    }

    boolean closed() {
        return closed;
    }

    boolean wantsHeartbeats() {
        return wantsHeartbeats;
    }

    @Override
    public void send(View view) {
        sender.send(view);
    }

    @Override
    public void probe() {
        writer.ping();
    }

    /** Waits for the frame that is being handled, so that a member who leaves gets their receipt first. */
    @Override
    public void close(Refusal reason) {
        Futures.when(queue.submit(() -> DONE), (done, full) -> fail(reason));
    }

    /** A client that awaits its answers never uses the backlog, so a flood is refused only to those who send it. */
    private void enqueue(ClientFrame frame, int size) {
        long ahead = waitingBytes.get();
        if (ahead + size > 4 * context.limits().frameSize().toBytes()) {
            finish(frame, new Refusal(ErrorCode.RATE_LIMITED));
            return;
        }
        boolean queued = ahead > 0 && frame.command() == StompCommand.SEND;
        if (queued && !backlog.add(size)) {
            finish(frame, new Refusal(ErrorCode.UNAVAILABLE));
            return;
        }
        waitingBytes.addAndGet(size);
        CompletableFuture<?> turn = queue.submit(() ->
                closed ? DONE : Futures.attempt(() -> handle(frame)).handle((done, failure) -> finish(frame, failure)));
        Futures.when(turn, (done, overflow) -> {
            waitingBytes.addAndGet(-size);
            if (queued) {
                backlog.remove(size);
            }
            if (overflow != null) {
                finish(frame, new Refusal(ErrorCode.RATE_LIMITED));
            }
        });
    }

    private CompletableFuture<?> handle(ClientFrame frame) {
        StompCommand command = Objects.requireNonNull(frame.command());
        MemberSession known = session;
        if (known == null) {
            if (command != StompCommand.CONNECT && command != StompCommand.STOMP) {
                throw new Refusal(ErrorCode.UNAUTHENTICATED);
            }
            return connect(frame);
        }
        return switch (command) {
            case SEND -> act(known, frame);
            case SUBSCRIBE -> {
                if (!StompSender.QUEUE.equals(frame.header("destination"))) {
                    throw new Refusal(ErrorCode.FORBIDDEN, "refusal.destination");
                }
                sender.subscribe(Objects.requireNonNullElse(frame.header("id"), "0"));
                yield context.actions().subscribe(known, this);
            }
            case UNSUBSCRIBE -> {
                sender.unsubscribe(frame.header("id"));
                yield DONE;
            }
            case ACK, NACK, DISCONNECT -> DONE;
            default -> throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.not-stomp");
        };
    }

    private CompletableFuture<?> connect(ClientFrame frame) {
        String language = frame.header("accept-language");
        if (language != null) {
            sender.setLanguage(Texts.language(language));
        }
        wantsHeartbeats =
                !Objects.requireNonNullElse(frame.header("heart-beat"), "0,0").matches(".*,\\s*0\\s*");
        return context.rooms()
                .enter(null, BearerTokens.token(frame.header("Authorization")))
                .thenCompose(entered -> entered.from(address).connect(this))
                .thenAccept(entered -> {
                    session = entered;
                    if (closed) {
                        entered.disconnect(this);
                    } else {
                        writer.send(ServerFrames.connected(HEARTBEAT_MILLIS, entered.now()));
                    }
                });
    }

    /** An accepted action is answered by the room, through {@link #send(View)}. */
    private CompletableFuture<?> act(MemberSession member, ClientFrame frame) {
        String table = tableOf(frame);
        Fields fields = context.bodies().read(frame.body());
        return table == null
                ? context.actions().command(member, fields, this)
                : context.actions().move(member, table, fields, this);
    }

    /** The table that a SEND is for, or null if it is a command. */
    private static @Nullable String tableOf(ClientFrame frame) {
        String destination = Objects.requireNonNullElse(frame.header("destination"), "");
        Matcher moves = MOVES.matcher(destination);
        if (moves.matches()) {
            return moves.group(1);
        }
        if (!destination.equals(COMMANDS)) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.destination");
        }
        return null;
    }

    /** A refused action is answered and the session goes on. Any other failure ends it. */
    private boolean finish(ClientFrame frame, @Nullable Throwable failure) {
        if (failure != null) {
            Refusal refusal = Futures.refusalFor(failure);
            boolean action = connected()
                    && frame.command() == StompCommand.SEND
                    && !refusal.key().equals("refusal.destination");
            if (!action || !sender.refuse(idOf(frame), refusal)) {
                fail(refusal);
                return false;
            }
        }
        String receipt = frame.headers().getReceipt();
        if (receipt != null) {
            writer.send(ServerFrames.receipt(receipt));
        }
        if (frame.command() == StompCommand.DISCONNECT) {
            onClosed();
            Futures.forget(writer.close(StatusCode.NORMAL));
        }
        return true;
    }

    private @Nullable String idOf(ClientFrame frame) {
        try {
            String id = context.bodies().read(frame.body()).text("id");
            return id.length() <= LONGEST_ID ? id : null;
        } catch (Refusal unreadable) {
            return null;
        }
    }

    private void fail(Refusal reason) {
        if (!closed) {
            onClosed();
            sender.failAndClose(reason);
        }
    }
}
