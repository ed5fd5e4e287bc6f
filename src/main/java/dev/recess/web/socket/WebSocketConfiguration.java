package dev.recess.web.socket;

import dev.recess.web.proxy.PublicUrl;
import jakarta.servlet.ServletContext;
import java.util.List;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.socket.WebSocketHandler;
import org.springframework.web.socket.config.annotation.EnableWebSocket;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;
import org.springframework.web.socket.config.annotation.WebSocketHandlerRegistry;
import org.springframework.web.socket.handler.TextWebSocketHandler;
import org.springframework.web.socket.server.jetty.JettyRequestUpgradeStrategy;
import org.springframework.web.socket.server.support.DefaultHandshakeHandler;
import org.springframework.web.util.UriComponentsBuilder;

/** Opens {@code /ws} to programs, and to pages of this server's own origin. */
@Configuration(proxyBeanMethods = false)
@EnableWebSocket
class WebSocketConfiguration implements WebSocketConfigurer {

    private final OpenSockets sockets;
    private final PublicUrl publicUrl;
    private final ServletContext context;

    WebSocketConfiguration(OpenSockets sockets, PublicUrl publicUrl, ServletContext context) {
        this.sockets = sockets;
        this.publicUrl = publicUrl;
        this.context = context;
    }

    @Override
    public void registerWebSocketHandlers(WebSocketHandlerRegistry registry) {
        JettyRequestUpgradeStrategy upgrade = new SocketUpgrade(sockets);
        upgrade.addWebSocketConfigurer(container -> {
            // Jetty allocates a buffer of this size for each text message, and a move is far smaller.
            container.setInputBufferSize(1_024);
            // Compressing views this small costs more time and memory than it saves.
            WebSocketServerComponents.getWebSocketComponents(ServletContextHandler.getServletContextHandler(context))
                    .getExtensionRegistry()
                    .unregister("permessage-deflate");
        });
        String[] publicOrigin = publicUrl.configured().isEmpty()
                ? new String[0]
                : new String[] {
                    UriComponentsBuilder.fromUriString(publicUrl.configured())
                            .replacePath(null)
                            .toUriString()
                };
        DefaultHandshakeHandler handshake = new DefaultHandshakeHandler(upgrade) {
            /** Spring would take the first that is offered, and some clients list the oldest first. */
            @Override
            protected @Nullable String selectProtocol(List<String> offered, WebSocketHandler handler) {
                return StompVersion.subprotocol(offered);
            }
        };
        // The upgrade gives each socket to a listener of its own, so this handler gets no events.
        registry.addHandler(new TextWebSocketHandler(), "/ws")
                .setHandshakeHandler(handshake)
                .setAllowedOrigins(publicOrigin);
    }
}
