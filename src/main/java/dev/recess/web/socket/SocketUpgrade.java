package dev.recess.web.socket;

import dev.recess.web.i18n.Texts;
import dev.recess.web.memory.Weights;
import dev.recess.web.proxy.TrustedProxyFilter;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.ee11.servlet.ServletContextRequest;
import org.eclipse.jetty.ee11.websocket.server.JettyWebSocketServerContainer;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.http.server.ServletServerHttpResponse;
import org.springframework.web.socket.WebSocketExtension;
import org.springframework.web.socket.WebSocketHandler;
import org.springframework.web.socket.server.HandshakeFailureException;
import org.springframework.web.socket.server.jetty.JettyRequestUpgradeStrategy;

/** Once Spring has checked a handshake, gives the socket to a {@link SocketListener}. Spring's own takes whole messages. */
final class SocketUpgrade extends JettyRequestUpgradeStrategy {

    /** Jetty's and Recess's objects for one socket, and one ordinary frame. */
    private static final int SOCKET_WEIGHT = 12_000;

    private final OpenSockets sockets;

    SocketUpgrade(OpenSockets sockets) {
        this.sockets = sockets;
    }

    @Override
    public void upgrade(
            ServerHttpRequest request,
            ServerHttpResponse response,
            @Nullable String protocol,
            List<WebSocketExtension> extensions,
            @Nullable Principal user,
            WebSocketHandler handler,
            Map<String, Object> attributes) {
        HttpServletRequest servlet = ((ServletServerHttpRequest) request).getServletRequest();
        // Jetty keeps the handshake for as long as the socket is open.
        Request kept = ServletContextRequest.getServletContextRequest(servlet);
        long weight = SOCKET_WEIGHT + Weights.head(kept);
        Request.addCompletionListener(kept, failure -> forgetAttributes(kept));
        SocketListener listener = sockets.listener(new Handshake(
                Texts.language(servlet.getHeader(HttpHeaders.ACCEPT_LANGUAGE)),
                TrustedProxyFilter.clientOf(servlet),
                weight));
        try {
            JettyWebSocketServerContainer.getContainer(servlet.getServletContext())
                    .upgrade(
                            (handshake, answer) -> {
                                if (protocol != null) {
                                    answer.setAcceptedSubProtocol(protocol);
                                }
                                return listener;
                            },
                            servlet,
                            ((ServletServerHttpResponse) response).getServletResponse());
        } catch (IOException | RuntimeException failure) {
            throw new HandshakeFailureException("Failed to upgrade", failure);
        }
    }

    /** What Spring has left on the request would be a tenth of a player's heap. Jetty still needs its own. */
    private static void forgetAttributes(Request request) {
        List.copyOf(request.getAttributeNameSet()).stream()
                .filter(name -> !name.startsWith("org.eclipse.jetty."))
                .forEach(request::removeAttribute);
    }
}
