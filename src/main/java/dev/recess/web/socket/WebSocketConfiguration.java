package dev.recess.web.socket;

import dev.recess.web.proxy.PublicUrl;
import jakarta.servlet.ServletContext;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.socket.config.annotation.EnableWebSocket;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;
import org.springframework.web.socket.config.annotation.WebSocketHandlerRegistry;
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
        registry.addHandler(new SocketUpgrade.Stomp12(), "/ws")
                .setHandshakeHandler(new DefaultHandshakeHandler(upgrade))
                .setAllowedOrigins(publicOrigin);
    }
}
