package dev.recess.web.jetty;

import dev.recess.web.limits.Limits;
import java.util.Arrays;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.springframework.boot.jetty.JettyServerCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Six changes to Jetty, chiefly to keep slow clients off the threads that every table shares. Each class gives its
 * reason. {@link ProblemErrorHandler} also replaces its error pages. */
@Configuration(proxyBeanMethods = false)
class JettyConfiguration {

    /** A request gets a thread only once its body has arrived, or has proved larger than any JSON body may be. */
    @Bean
    JettyServerCustomizer waitForBodies(Limits limits) {
        long retained = limits.requestSize().toBytes() + 1;
        return server -> server.insertHandler(
                new EagerContentHandler(new EagerContentHandler.RetainedContentLoaderFactory(retained, 0, false)));
    }

    @Bean
    JettyServerCustomizer bufferResponses() {
        return server -> server.insertHandler(new BufferedResponseHandler());
    }

    @Bean
    JettyServerCustomizer readFramesOnSelectors() {
        return server -> server.setConnectors(Arrays.stream(server.getConnectors())
                .map(usual -> new NonBlockingConnector((ServerConnector) usual))
                .toArray(Connector[]::new));
    }

    /** Jetty would keep 100 KB with each connection, to parse its headers a little sooner. */
    @Bean
    JettyServerCustomizer cacheNoHeaders() {
        return server -> Arrays.stream(server.getConnectors())
                .map(connector -> connector.getConnectionFactory(HttpConnectionFactory.class))
                .forEach(http -> http.getHttpConfiguration().setHeaderCacheSize(0));
    }

    @Bean
    JettyServerCustomizer offloadHandshakes() {
        return server -> server.insertHandler(new HandshakeExecutorHandler());
    }

    @Bean
    JettyServerCustomizer hideUnhelpfulHeaders() {
        return server -> server.insertHandler(new LenientHeadersHandler());
    }
}
