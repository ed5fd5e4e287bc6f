package dev.recess.web.fuzz;

import dev.recess.support.Api;
import dev.recess.support.Tcp;
import dev.recess.web.Route;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One HTTP request to a route, with something wrong in its body, its path, its headers or its first line. */
record BadRequest(List<String> head, byte[] body) {

    private static final Pattern VARIABLE = Pattern.compile("\\{(\\w+)[^}]*}");
    private static final List<String> SEGMENTS = List.of(
            "%", "%zz", "%00", "%ff", "%2f", "%2e%2e", "%25", ";a=b", "a//b", "\\", "{a}", "*", "0", "99999999999");
    private static final List<String> QUERIES = List.of("lesson", "language", "name", "format", "%");
    private static final List<String> HEADERS = List.of(
            "Accept",
            "Accept-Language",
            "Accept-Encoding",
            "Authorization",
            "Content-Type",
            "Content-Encoding",
            "Cookie",
            "Expect",
            "Host",
            "If-None-Match",
            "If-Modified-Since",
            "Origin",
            "Range",
            "Transfer-Encoding",
            "Upgrade",
            "X-Forwarded-For",
            "X-Forwarded-Host");
    private static final List<String> HEADER_VALUES = List.of(
            "",
            "*",
            ";",
            ",",
            "\"",
            "-",
            "a/b;charset=x",
            "application/json;charset=\"",
            "text/html",
            "application/xml",
            "multipart/form-data",
            "application/x-www-form-urlencoded",
            "en;q=x",
            "x-",
            "bytes=9-1",
            "Bearer",
            "Bearer a.b",
            "Basic YTpi",
            "[",
            "a:b",
            "a:99999",
            "{a}",
            "h2c",
            "websocket",
            "x".repeat(9_000));

    static BadRequest to(Route route, FuzzRoom scene, BadInput badInput) {
        String path = VARIABLE.matcher(route.path())
                .replaceAll(variable -> Matcher.quoteReplacement(
                        badInput.oneIn(12) ? segment(badInput) : valueOf(variable.group(1), scene)));
        String query = badInput.oneIn(5) ? "?" + badInput.pick(QUERIES) + "=" + segment(badInput) : "";
        String method = badInput.oneIn(20)
                ? badInput.pick(List.of("PUT", "PATCH", "POST", "GET", "TRACE", "BREW"))
                : route.method();
        String version = badInput.oneIn(40)
                ? badInput.pick(List.of("HTTP/1.0", "HTTP/9.9", "HTTP/2.0", "nonsense"))
                : "HTTP/1.1";
        byte[] body = method.equals("GET") && !badInput.oneIn(10)
                ? new byte[0]
                : badInput.body(route.method().toLowerCase(Locale.ROOT), route.path(), scene);
        List<String> head = new ArrayList<>(List.of(
                method + " " + path + query + " " + version,
                "Host: 127.0.0.1",
                "Connection: close",
                "Content-Type: application/json",
                "Content-Length: " + body.length,
                "Authorization: Bearer " + badInput.pick(scene.members()).token()));
        if (badInput.oneIn(body.length == 0 ? 2 : 5)) {
            String name = badInput.pick(HEADERS);
            head.removeIf(line -> line.startsWith(name + ":"));
            head.add(name + ": "
                    + (badInput.oneIn(4) ? badInput.noise(12).replaceAll("[\r\n]", "") : badInput.pick(HEADER_VALUES)));
        }
        return new BadRequest(head, body);
    }

    Api.Reply send(int port) {
        try (Tcp client = new Tcp(port)) {
            return client.request(head, body).reply();
        }
    }

    @Override
    public String toString() {
        return head.stream().map(BadRequest::start).toList() + " " + start(new String(body, StandardCharsets.UTF_8));
    }

    static String start(String text) {
        return text.substring(0, Math.min(300, text.length()));
    }

    private static String segment(BadInput badInput) {
        return badInput.oneIn(2) ? badInput.pick(SEGMENTS) : URLEncoder.encode(badInput.text(), StandardCharsets.UTF_8);
    }

    private static String valueOf(String variable, FuzzRoom scene) {
        return switch (variable) {
            case "room" -> scene.host().room();
            case "code" -> scene.host().code();
            case "table" -> scene.table().get("id").asString();
            case "game" -> scene.table().get("game").asString();
            default -> "en-1";
        };
    }
}
