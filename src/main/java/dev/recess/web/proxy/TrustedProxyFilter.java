package dev.recess.web.proxy;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.security.web.util.matcher.IpAddressMatcher;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.ForwardedHeaderFilter;

/** Applies {@code X-Forwarded-*} headers, but only from the proxies in {@code recess.trusted-proxies}. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
public final class TrustedProxyFilter extends ForwardedHeaderFilter {

    private static final Pattern TRIMMINGS = Pattern.compile("^\\[|%.*|].*|(?<=\\.\\d{1,3}):\\d+$");
    private static final Pattern ADDRESS = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|[0-9a-fA-F]*:[0-9a-fA-F:.]+");
    private static final int NETWORK_BYTES = 8;

    private final List<IpAddressMatcher> proxies;

    TrustedProxyFilter(@Value("${recess.trusted-proxies:}") List<String> proxies) {
        super(false);
        setUseForwardedPrefix(true);
        this.proxies =
                proxies.stream().map(String::strip).map(IpAddressMatcher::new).toList();
    }

    /** What limits count a request against: its client's address, or for IPv6 the network that one household gets. */
    public static String clientOf(HttpServletRequest request) {
        InetAddress address = parse(request.getRemoteAddr());
        byte[] bytes = address == null ? new byte[0] : address.getAddress();
        return Base64.getEncoder().encodeToString(Arrays.copyOf(bytes, Math.min(bytes.length, NETWORK_BYTES)));
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return proxies.isEmpty() || !trusted(parse(request.getRemoteAddr())) || super.shouldNotFilter(request);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        // Each proxy appends its peer, so whatever stands before the last untrusted address is the client's own claim.
        String[] hops = String.join(",", Collections.list(request.getHeaders(ForwardedRequest.FOR)))
                .split(",");
        InetAddress client = parse(request.getRemoteAddr());
        for (int hop = hops.length - 1; hop >= 0 && trusted(client) && parse(hops[hop]) != null; hop--) {
            client = parse(hops[hop]);
        }
        super.doFilterInternal(new ForwardedRequest(request, Objects.requireNonNull(client)), response, chain);
    }

    private boolean trusted(@Nullable InetAddress address) {
        return address != null && proxies.stream().anyMatch(proxy -> proxy.matches(address.getHostAddress()));
    }

    /** Only a literal is accepted, so that no header can cause a name look-up. Brackets, a zone and a port are dropped. */
    private static @Nullable InetAddress parse(String text) {
        String literal = TRIMMINGS.matcher(text.strip()).replaceAll("");
        boolean octets = literal.contains(":")
                || Arrays.stream(literal.split("\\.")).allMatch(part -> part.matches("1?\\d?\\d|2[0-4]\\d|25[0-5]"));
        try {
            return ADDRESS.matcher(literal).matches() && octets
                    ? InetAddress.getByName(literal.contains(":") ? "[" + literal + "]" : literal)
                    : null;
        } catch (IOException malformed) {
            return null;
        }
    }
}
