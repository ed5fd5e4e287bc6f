package dev.recess.web.socket;

import dev.recess.base.Futures;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/**
 * Passes Jetty's events to a {@link StompSocket}. It takes messages piece by piece, because Jetty would otherwise
 * collect them where no budget sees them. Jetty needs the class to be public.
 */
public final class SocketListener implements Session.Listener.AutoDemanding {

    private final OpenSockets sockets;
    private final Handshake handshake;
    private volatile @Nullable StompSocket socket;

    SocketListener(OpenSockets sockets, Handshake handshake) {
        this.sockets = sockets;
        this.handshake = handshake;
    }

    @Override
    public void onWebSocketOpen(Session session) {
        socket = sockets.add(session, handshake);
        socket().onOpen();
        // A close that came before the socket was known has removed nothing.
        if (!session.isOpen()) {
            sockets.remove(socket());
        }
    }

    @Override
    public void onWebSocketPartialText(String piece, boolean last) {
        onPiece(piece.getBytes(StandardCharsets.UTF_8), last);
    }

    @Override
    public void onWebSocketPartialBinary(ByteBuffer piece, boolean last, Callback callback) {
        onPiece(BufferUtil.toArray(piece), last);
        callback.succeed();
    }

    @Override
    public void onWebSocketPong(ByteBuffer payload) {
        socket().onSignOfLife();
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

    private StompSocket socket() {
        return Objects.requireNonNull(socket);
    }
}
