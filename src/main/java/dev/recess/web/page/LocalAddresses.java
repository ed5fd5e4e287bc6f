package dev.recess.web.page;

import dev.recess.web.proxy.PublicUrl;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Where this server can be opened: on its own machine, and from other devices on the local network. */
@Component
final class LocalAddresses {

    private static final Logger LOG = LoggerFactory.getLogger(LocalAddresses.class);
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d+){3}|\\[?(::|(0:){7})1]?");
    private static final Pattern VIRTUAL_NETWORK = Pattern.compile("(docker|br-|veth|virbr|vmnet|vbox|u?tun|tap).*");

    private final PublicUrl publicUrl;
    private final ServerProperties server;

    LocalAddresses(PublicUrl publicUrl, ServerProperties server) {
        this.publicUrl = publicUrl;
        this.server = server;
    }

    @EventListener
    void announce(ApplicationReadyEvent ready) {
        String port = ready.getApplicationContext().getEnvironment().getProperty("local.server.port");
        if (port == null) {
            return;
        }
        String path = Optional.ofNullable(server.getServlet().getContextPath()).orElse("");
        StringBuilder lines = new StringBuilder("Recess is ready.\n");
        InetAddress bound = server.getAddress();
        if (bound == null || bound.isAnyLocalAddress() || bound.isLoopbackAddress()) {
            lines.append("\n  On this computer:   http://localhost:" + port + path + "/");
        }
        lanHost().ifPresent(host -> lines.append("\n  On your network:    http://" + host + ":" + port + path + "/"));
        if (!publicUrl.configured().isEmpty()) {
            lines.append("\n  Public address:     " + publicUrl.configured() + "/");
        }
        LOG.info("{}\n", lines);
    }

    /**
     * The home page's address on the local network, for a host who opened it as localhost. Nobody else learns it, and
     * that includes whoever comes through a proxy on this machine.
     */
    @Nullable
    String lanFor(HttpServletRequest request) {
        boolean sitsAtTheServer = LOOPBACK.matcher(request.getRemoteAddr()).matches()
                && LOOPBACK.matcher(request.getServerName()).matches()
                && Stream.of("Forwarded", "X-Forwarded-For", "X-Real-IP")
                        .allMatch(header -> asItArrived(request).getHeader(header) == null);
        if (!sitsAtTheServer || !publicUrl.configured().isEmpty()) {
            return null;
        }
        return lanHost()
                .map(host ->
                        request.getScheme() + "://" + host + ":" + request.getLocalPort() + request.getContextPath())
                .orElse(null);
    }

    /** A trusted proxy's headers are hidden once they have been applied. */
    private static HttpServletRequest asItArrived(HttpServletRequest request) {
        return request instanceof HttpServletRequestWrapper wrapper
                ? asItArrived((HttpServletRequest) wrapper.getRequest())
                : request;
    }

    private boolean listensEverywhere() {
        return server.getAddress() == null || server.getAddress().isAnyLocalAddress();
    }

    /** Looked up each time, because a laptop changes networks. */
    private Optional<String> lanHost() {
        Stream<InetAddress> candidates = listensEverywhere() ? machineAddresses() : Stream.of(server.getAddress());
        return candidates
                .filter(address -> address instanceof Inet4Address)
                .filter(address -> !address.isLoopbackAddress() && !address.isLinkLocalAddress())
                .min(Comparator.comparing(address -> !address.isSiteLocalAddress()))
                .map(InetAddress::getHostAddress);
    }

    private static Stream<InetAddress> machineAddresses() {
        try {
            Stream.Builder<InetAddress> addresses = Stream.builder();
            for (NetworkInterface network : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (network.isUp()
                        && !VIRTUAL_NETWORK.matcher(network.getName()).matches()) {
                    network.inetAddresses().forEach(addresses);
                }
            }
            return addresses.build();
        } catch (SocketException noNetwork) {
            return Stream.empty();
        }
    }
}
