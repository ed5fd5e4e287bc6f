package dev.recess.web.socket;

import dev.recess.web.limits.Limits;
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

    private final StompSocketHandler handler;
    private final Limits limits;
    private final PublicUrl publicUrl;
    private final ServletContext context;

    WebSocketConfiguration(StompSocketHandler handler, Limits limits, PublicUrl publicUrl, ServletContext context) {
        this.handler = handler;
        this.limits = limits;
        this.publicUrl = publicUrl;
        this.context = context;
    }

    @Override
    public void registerWebSocketHandlers(WebSocketHandlerRegistry registry) {
        JettyRequestUpgradeStrategy upgrade = new JettyRequestUpgradeStrategy();
        upgrade.addWebSocketConfigurer(container -> {
            container.setMaxTextMessageSize(limits.frameSize().toBytes());
            container.setMaxBinaryMessageSize(limits.frameSize().toBytes());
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
        registry.addHandler(handler, "/ws")
                .setHandshakeHandler(new DefaultHandshakeHandler(upgrade))
                .addInterceptors(new AddressInterceptor())
                .setAllowedOrigins(publicOrigin);
    }
}
