package dev.recess.web.jetty;

import dev.recess.web.limits.Limits;
import dev.recess.web.memory.Budgets;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.springframework.boot.jetty.JettyServerCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Changes to Jetty that keep slow and greedy clients from the threads and the heap that every table shares. */
@Configuration(proxyBeanMethods = false)
class JettyConfiguration {

    /** The handlers in front of compression and the servlet, outermost first. Each class gives its reason. */
    @Bean
    JettyServerCustomizer handlers(Limits limits, Budgets budgets) {
        long largestJson = limits.requestSize().toBytes();
        return server -> {
            List<Handler.Wrapper> handlers = List.of(
                    new LenientHeadersHandler(),
                    new BufferedResponseHandler(),
                    new AdmissionHandler.Weigher(),
                    // A request gets a thread only once its body has arrived, or has proved too large for JSON.
                    new EagerContentHandler(
                            new EagerContentHandler.RetainedContentLoaderFactory(largestJson + 1, 0, false)),
                    new AdmissionHandler(budgets, largestJson),
                    new HandshakeExecutorHandler(),
                    new DownloadLimitHandler(budgets.largeJobsAtOnce()));
            for (int index = handlers.size() - 1; index >= 0; index--) {
                server.insertHandler(handlers.get(index));
            }
        };
    }

    @Bean
    JettyServerCustomizer readFramesOnSelectors(Budgets budgets) {
        return server -> {
            server.setConnectors(Arrays.stream(server.getConnectors())
                    .map(usual -> new NonBlockingConnector((ServerConnector) usual, budgets))
                    .toArray(Connector[]::new));
            // Spring Boot has bound server.jetty.max-connections to the connectors that were just replaced.
            NetworkConnectionLimit limit = server.getBean(NetworkConnectionLimit.class);
            if (limit != null) {
                server.removeBean(limit);
                server.addBean(
                        new NetworkConnectionLimit(limit.getMaxNetworkConnectionCount(), server.getConnectors()));
            }
        };
    }

    /** Jetty would keep 100 KB with each connection, to parse its headers a little sooner. */
    @Bean
    JettyServerCustomizer cacheNoHeaders() {
        return server -> Arrays.stream(server.getConnectors())
                .map(connector -> connector.getConnectionFactory(HttpConnectionFactory.class))
                .forEach(http -> http.getHttpConfiguration().setHeaderCacheSize(0));
    }
}
