package dev.recess.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Server;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Recess replaces the connector that Spring Boot sets up, and Boot's settings must reach the new one. */
class JettySettingsTest {

    @Test
    void bootsSettingsApply(@TempDir Path folder) throws IOException {
        Path log = folder.resolve("access.log");
        try (Server server = Server.with(
                "server.jetty.max-connections=2",
                "server.jetty.connection-idle-timeout=77s",
                "server.jetty.max-http-response-header-size=21KB",
                "server.max-http-request-header-size=5KB",
                "server.jetty.threads.acceptors=2",
                "server.jetty.threads.selectors=3",
                "server.jetty.threads.min=9",
                "server.jetty.threads.max=19",
                "server.jetty.threads.idle-timeout=44s",
                "server.jetty.accesslog.enabled=true",
                "server.jetty.accesslog.filename=" + log)) {
            ServerConnector connector = (ServerConnector) server.jetty().getConnectors()[0];
            HttpConfiguration http =
                    connector.getConnectionFactory(HttpConnectionFactory.class).getHttpConfiguration();
            QueuedThreadPool threads = (QueuedThreadPool) server.jetty().getThreadPool();
            assertThat(connector.getHost()).isEqualTo("127.0.0.1");
            assertThat(connector.getIdleTimeout()).isEqualTo(77_000);
            assertThat(connector.getAcceptors()).isEqualTo(2);
            assertThat(connector.getSelectorManager().getSelectorCount()).isEqualTo(3);
            assertThat(http.getMaxResponseHeaderSize()).isEqualTo(21 << 10);
            assertThat(http.getRequestHeaderSize()).isEqualTo(5 << 10);
            assertThat(List.of(threads.getMinThreads(), threads.getMaxThreads(), threads.getIdleTimeout()))
                    .containsExactly(9, 19, 44_000);

            try (Socket first = new Socket("127.0.0.1", server.port());
                    Socket second = new Socket("127.0.0.1", server.port())) {
                Servers.soon().until(() -> first.isConnected() && second.isConnected() && !connector.isAccepting());
            }
            assertThat(server.api().get("/actuator/health").status()).isEqualTo(200);
            Servers.soon().untilAsserted(() -> assertThat(log).content().contains("GET /actuator/health"));
        }
    }
}
