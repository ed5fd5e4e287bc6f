package dev.recess.web.proxy;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.net.InetAddress;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A proxy's request with only those forwarded headers that are well formed, and with the client's real address. A proxy
 * passes on whichever of them it does not set itself, so any may hold whatever a client sent.
 */
final class ForwardedRequest extends HttpServletRequestWrapper {

    static final String FOR = "X-Forwarded-For";

    private static final String PORT = "([1-5]?\\d{1,4}|6[0-4]\\d{3}|65[0-4]\\d\\d|655[0-2]\\d|6553[0-5])";
    private static final Map<String, Pattern> FORMS = Map.of(
            "X-Forwarded-Proto", Pattern.compile("https?|wss?"),
            "X-Forwarded-Host", Pattern.compile("([\\w.-]+|\\[[0-9a-fA-F:]+])(:" + PORT + ")?"),
            "X-Forwarded-Port", Pattern.compile(PORT),
            "X-Forwarded-Prefix", Pattern.compile("/[\\w~-][\\w.~/-]*"));

    private final Map<String, String> wellFormed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    ForwardedRequest(HttpServletRequest request, InetAddress client) {
        super(request);
        wellFormed.put(FOR, client.getHostAddress());
        FORMS.forEach((name, form) -> {
            String given = request.getHeader(name);
            // In a chain of proxies, the first is the one that the browser spoke to.
            String first = given == null ? "" : given.split(",", 2)[0].strip();
            if (form.matcher(first).matches()) {
                wellFormed.put(name, first);
            }
        });
    }

    @Override
    public @Nullable String getHeader(String name) {
        return forwarded(name) ? wellFormed.get(name) : super.getHeader(name);
    }

    @Override
    public Enumeration<String> getHeaders(String name) {
        return forwarded(name)
                ? Collections.enumeration(
                        Stream.ofNullable(wellFormed.get(name)).toList())
                : super.getHeaders(name);
    }

    @Override
    public Enumeration<String> getHeaderNames() {
        Stream<String> others =
                Collections.list(super.getHeaderNames()).stream().filter(name -> !forwarded(name));
        return Collections.enumeration(
                Stream.concat(others, wellFormed.keySet().stream()).toList());
    }

    /**
     * Jetty dispatches to the path of the request that it is given, and with a forwarded prefix that is no route. So it
     * gets the request as it arrived, to which the filter then applies the headers again.
     */
    @Override
    public AsyncContext startAsync(ServletRequest prefixed, ServletResponse response) {
        return super.startAsync(getRequest(), response);
    }

    private static boolean forwarded(String name) {
        return name.toLowerCase(Locale.ROOT).startsWith("x-forwarded-");
    }
}
