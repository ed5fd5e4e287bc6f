package dev.recess;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.web.server.Ssl;
import org.springframework.context.event.EventListener;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/**
 * Writes the URL of the health endpoint to a file for {@link HealthProbe}. Only the server can know it, since the port,
 * the path and TLS may each be set by an argument, a variable or a file.
 */
@Component
@ConditionalOnProperty(HealthAddress.FILE)
class HealthAddress {

    static final String FILE = "recess.health-file";

    @EventListener
    void write(ApplicationStartedEvent started) throws IOException, URISyntaxException {
        Environment settings = started.getApplicationContext().getEnvironment();
        Files.writeString(
                Path.of(settings.getRequiredProperty(FILE)), of(settings).toASCIIString());
    }

    private static URI of(Environment settings) throws URISyntaxException {
        Binder binder = Binder.get(settings);
        int port = settings.getRequiredProperty("local.management.port", Integer.class);
        boolean ownPort = port != settings.getRequiredProperty("local.server.port", Integer.class);
        String server = ownPort ? "management.server" : "server";
        InetAddress address =
                binder.bind(server + ".address", InetAddress.class).orElseGet(InetAddress::getLoopbackAddress);
        Ssl tls = binder.bind(server + ".ssl", Ssl.class)
                .orElse(binder.bind("server.ssl", Ssl.class).orElse(null));
        String path = settings.getProperty(ownPort ? "management.server.base-path" : "server.servlet.context-path", "")
                + settings.getProperty("management.endpoints.web.base-path", "/actuator")
                + "/health";
        String host = (address.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : address).getHostAddress();
        return new URI(scheme(tls), null, host, port, path.replaceAll("/+", "/"), null, null);
    }

    /** The probe has no client certificate, so where one is needed it can only see that the port is open. */
    private static String scheme(@Nullable Ssl tls) {
        if (tls == null || !tls.isEnabled()) {
            return "http";
        }
        return tls.getClientAuth() == Ssl.ClientAuth.NEED ? "tcp" : "https";
    }
}
