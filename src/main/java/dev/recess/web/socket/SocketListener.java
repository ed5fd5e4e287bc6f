package dev.recess.web.socket;

import dev.recess.base.Futures;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/**
 * Passes Jetty's events to a {@link StompSocket}. It takes messages piece by piece, because Jetty would otherwise
 * collect them where no budget sees them. Jetty needs the class to be public.
 */
public final class SocketListener implements Session.Listener {

    /**
     * Jetty goes on reading one socket for as long as it has input and more is demanded. Now and then the demand comes
     * from another thread, so that a client that never stops sending cannot keep the selector from all the others.
     */
    private static final int PIECES_IN_A_ROW = 32;

    private final OpenSockets sockets;
    private final Handshake handshake;
    private final Executor workers;
    private volatile @Nullable Session session;
    private final AtomicInteger pieces = new AtomicInteger();
    private volatile @Nullable StompSocket socket;

    SocketListener(OpenSockets sockets, Handshake handshake, Executor workers) {
        this.sockets = sockets;
        this.workers = workers;
        this.handshake = handshake;
    }

    @Override
    public void onWebSocketOpen(Session session) {
        this.session = session;
        socket = sockets.add(session, handshake);
        socket().onOpen();
        // A close that came before the socket was known has removed nothing.
        if (!session.isOpen()) {
            sockets.remove(socket());
        }
        session.demand();
    }

    @Override
    public void onWebSocketPartialText(String piece, boolean last) {
        onPiece(piece.getBytes(StandardCharsets.UTF_8), last);
        readOn();
    }

    @Override
    public void onWebSocketPartialBinary(ByteBuffer piece, boolean last, Callback callback) {
        onPiece(BufferUtil.toArray(piece), last);
        callback.succeed();
        readOn();
    }

    /** A client that does not read its pongs is not read either. */
    @Override
    public void onWebSocketPing(ByteBuffer payload) {
        session().sendPong(BufferUtil.copy(payload), Callback.from(this::readOn, failure -> readOn()));
    }

    @Override
    public void onWebSocketPong(ByteBuffer payload) {
        socket().onSignOfLife();
        readOn();
    }

    /** A broken connection is no news, and a close follows. Without this method, Jetty would log each one. */
    @Override
    public void onWebSocketError(Throwable cause) {}

    @Override
    public void onWebSocketClose(int status, String reason, Callback callback) {
        callback.succeed();
        StompSocket opened = socket;
        if (opened != null) {
            sockets.remove(opened);
        }
    }

    private void onPiece(byte[] piece, boolean last) {
        try {
            socket().onPiece(piece, last);
        } catch (RuntimeException fault) {
            // Jetty would send the exception's text to the client.
            socket().refuse(Futures.refusalFor(fault));
        }
    }

    private void readOn() {
        if (pieces.incrementAndGet() % PIECES_IN_A_ROW == 0) {
            workers.execute(session()::demand);
        } else {
            session().demand();
        }
    }

    private Session session() {
        return Objects.requireNonNull(session);
    }

    private StompSocket socket() {
        return Objects.requireNonNull(socket);
    }
}
