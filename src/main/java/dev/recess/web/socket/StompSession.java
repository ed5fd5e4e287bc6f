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
import dev.recess.web.memory.Budget;
import dev.recess.web.security.BearerTokens;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;
import org.springframework.messaging.simp.stomp.StompCommand;

/** One client's STOMP session. Its frames are handled one at a time, in order. */
final class StompSession implements Subscriber {

    static final long HEARTBEAT_MILLIS = 5_000;

    private static final int MOST_WAITING_FRAMES = 1_024;
    private static final int LONGEST_ID = 64;

    /** The weight of waiting frames that a socket's own weight covers: a move or two. */
    private static final int ORDINARY_WEIGHT = 2_560;

    private static final int LARGE_WEIGHT = 65_536;
    private static final CompletableFuture<Boolean> DONE = CompletableFuture.completedFuture(true);

    private final SocketWriter writer;
    private final SocketContext context;
    private final String address;
    private final FrameBacklog backlog;
    private final StompSender sender;
    private final SerialQueue queue;
    private final Runnable admit;
    private final AtomicLong waitingWeight = new AtomicLong();
    private final AtomicLong waitingBytes = new AtomicLong();
    private volatile @Nullable MemberSession session;

    /** Null until the client uses one, which few do. */
    private volatile @Nullable StompTransactions transactions;

    private volatile boolean wantsHeartbeats;
    private volatile boolean closed;

    /** @param admit runs once the token has been accepted, and may refuse */
    StompSession(
            SocketWriter writer,
            SocketContext context,
            FrameBacklog backlog,
            Locale language,
            String address,
            Runnable admit) {
        this.address = address;
        this.backlog = backlog;
        this.writer = writer;
        this.context = context;
        this.sender = new StompSender(writer, context, language);
        this.queue = new SerialQueue(context.workers(), MOST_WAITING_FRAMES);
        this.admit = admit;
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
        StompTransactions open = transactions;
        if (open != null) {
            open.close();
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

    /** A client that awaits its answers uses neither backlog nor budget, so a flood is refused only to those who send it. */
    void enqueue(ClientFrame frame) {
        int size = frame.size();
        long ahead = waitingBytes.get();
        if (ahead + size > 4 * context.limits().frameSize().toBytes()) {
            finish(frame, new Refusal(ErrorCode.RATE_LIMITED));
            return;
        }
        long weight = frame.weight();
        long weightAhead = waitingWeight.get();
        boolean budgeted = weightAhead + weight > ORDINARY_WEIGHT;
        Budget budget = context.budgets().waitingRequests();
        boolean lowPriority = weightAhead > 0 || weight > LARGE_WEIGHT;
        if (budgeted && !(lowPriority ? budget.reserveLowPriority(weight) : budget.reserve(weight))) {
            finish(frame, Budget.refusal());
            return;
        }
        boolean queued = weightAhead > 0 && frame.command() == StompCommand.SEND;
        if (queued && !backlog.add(size)) {
            budget.release(budgeted ? weight : 0);
            finish(frame, new Refusal(ErrorCode.UNAVAILABLE));
            return;
        }
        waitingWeight.addAndGet(weight);
        waitingBytes.addAndGet(size);
        CompletableFuture<?> turn = queue.submit(() ->
                closed ? DONE : Futures.attempt(() -> handle(frame)).handle((done, failure) -> finish(frame, failure)));
        Futures.when(turn, (done, overflow) -> {
            waitingBytes.addAndGet(-size);
            waitingWeight.addAndGet(-weight);
            if (budgeted) {
                budget.release(weight);
            }
            if (queued) {
                backlog.remove(size);
            }
            if (overflow != null) {
                finish(frame, new Refusal(ErrorCode.RATE_LIMITED));
            }
        });
    }

    private CompletableFuture<?> handle(ClientFrame frame) {
        StompCommand command = frame.command();
        MemberSession known = session;
        if (known == null) {
            if (command != StompCommand.CONNECT && command != StompCommand.STOMP) {
                throw new Refusal(ErrorCode.UNAUTHENTICATED);
            }
            return connect(frame);
        }
        return switch (command) {
            case SEND ->
                frame.transaction() == null
                        ? act(known, frame)
                        : run(() -> transactions().add(frame));
            case SUBSCRIBE -> subscribe(known, StompSubscription.of(frame, context.games()));
            case UNSUBSCRIBE -> run(() -> sender.unsubscribe(frame));
            case BEGIN -> run(() -> transactions().begin(frame));
            case COMMIT -> commit(known, frame);
            case ABORT -> run(() -> transactions().end(frame));
            // Each view replaces the one before, so none is kept to be sent again.
            case ACK, NACK, DISCONNECT -> DONE;
            default -> throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.not-stomp");
        };
    }

    private static CompletableFuture<?> run(Runnable step) {
        step.run();
        return DONE;
    }

    private CompletableFuture<?> connect(ClientFrame frame) {
        String language = frame.header("accept-language");
        if (language != null) {
            sender.setLanguage(Texts.language(language));
        }
        StompVersion version = StompVersion.negotiate(frame.header("accept-version"));
        if (version == null) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.stomp-version", StompVersion.ALL);
        }
        sender.setVersion(version);
        wantsHeartbeats =
                !Objects.requireNonNullElse(frame.header("heart-beat"), "0,0").matches(".*,\\s*0\\s*");
        return context.rooms()
                .enter(null, BearerTokens.token(frame.header("authorization")))
                .thenCompose(entered -> {
                    admit.run();
                    return entered.from(address).connect(this);
                })
                .thenAccept(entered -> {
                    session = entered;
                    if (closed) {
                        entered.disconnect(this);
                    } else {
                        sender.connected(HEARTBEAT_MILLIS, entered.now());
                    }
                });
    }

    /** The room knows one subscription for each connection, and the sender copies its views to any others. */
    private CompletableFuture<?> subscribe(MemberSession member, StompSubscription added) {
        if (sender.hasSubscriptionBesides(added.id())) {
            return context.actions().currentViews(member, views -> sender.subscribe(added, views));
        }
        sender.subscribe(added, List.of());
        return context.actions().subscribe(member, this);
    }

    /** An accepted action is answered by the room, through {@link #send(View)}. */
    private CompletableFuture<?> act(MemberSession member, ClientFrame frame) {
        String table = frame.table();
        Fields fields = context.bodies().read(frame.body());
        return table == null
                ? context.actions().command(member, fields, this)
                : context.actions().move(member, table, fields, this);
    }

    /** Each action is answered as if it had been sent now, so one that is refused undoes no other. */
    private CompletableFuture<?> commit(MemberSession member, ClientFrame commit) {
        StompTransactions open = transactions();
        return Futures.inTurn(
                        open.sends(commit),
                        send -> Futures.attempt(() -> act(member, send)).handle((view, failure) -> {
                            Refusal refusal = failure == null ? null : Futures.refusalFor(failure);
                            if (refusal != null && !sender.refuse(idOf(send), refusal)) {
                                throw refusal;
                            }
                            return true;
                        }))
                .thenRun(() -> open.end(commit));
    }

    private StompTransactions transactions() {
        StompTransactions open = transactions;
        if (open == null) {
            open = new StompTransactions(
                    context.budgets().unfinishedInput().holder(() -> fail(Budget.refusal())),
                    context.limits().frameSize().toBytes());
            transactions = open;
            // A close on another thread may have found none.
            if (closed) {
                open.close();
            }
        }
        return open;
    }

    /** A refused action is answered and the session goes on. Any other failure ends it, with its open transactions. */
    private boolean finish(ClientFrame frame, @Nullable Throwable failure) {
        String receipt = frame.header("receipt");
        if (failure != null) {
            Refusal refusal = Futures.refusalFor(failure);
            boolean action = connected()
                    && frame.command() == StompCommand.SEND
                    && frame.transaction() == null
                    && !refusal.key().equals("refusal.destination");
            if (!action || !sender.refuse(idOf(frame), refusal)) {
                fail(refusal, receipt);
                return false;
            }
        }
        if (receipt != null) {
            sender.receipt(receipt);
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

    /** Closes at once. */
    void fail(Refusal reason) {
        fail(reason, null);
    }

    private void fail(Refusal reason, @Nullable String receipt) {
        if (!closed) {
            onClosed();
            sender.failAndClose(reason, receipt);
        }
    }
}
