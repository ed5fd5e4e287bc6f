package dev.recess.compat;

import dev.recess.support.Json;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * An HTTP request, an HTTP response or a STOMP frame, written on one line as {@code HEAD [name:value] BODY}.
 *
 * @param head a method and path, a status or a STOMP command
 */
record Message(String head, Map<String, String> headers, String body) {
    private static final Pattern HEADER = Pattern.compile("\\G \\[([A-Za-z-]+):([^]]*)]");

    /** What nearly every response has. A script shows only where one differs, with no value for a missing header. */
    private static final Map<String, String> USUAL = Map.of(
            "cache-control", "no-cache, no-store, max-age=0, must-revalidate",
            "content-security-policy",
                    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
                            + "img-src 'self' data: blob:; manifest-src 'self'; base-uri 'self'; form-action 'self'; "
                            + "frame-ancestors 'none'; connect-src 'self' ws://recess.test:80",
            "permissions-policy", "camera=(), microphone=(), geolocation=()",
            "referrer-policy", "no-referrer",
            "x-content-type-options", "nosniff",
            "x-frame-options", "DENY");

    /** @param words how many words the head has */
    static Message parse(String line, int words) {
        int end = -1;
        for (int word = 0; word < words; word++) {
            end = (line + " ").indexOf(' ', end + 1);
        }
        String rest = line.substring(end);
        Map<String, String> headers = new TreeMap<>();
        int bodyAt = 0;
        for (Matcher header = HEADER.matcher(rest); header.find(); bodyAt = header.end()) {
            headers.put(header.group(1), header.group(2));
        }
        return new Message(line.substring(0, end), headers, rest.substring(Math.min(bodyAt + 1, rest.length())));
    }

    /** Whether a program that relies on this answer could take the other, which may add headers and JSON keys. */
    boolean isKeptBy(Message actual) {
        Map<String, String> expected = usualHeaders();
        expected.putAll(headers);
        expected.values().removeIf(String::isEmpty);
        return head.equals(actual.head)
                && actual.headers.entrySet().containsAll(expected.entrySet())
                && (body.equals(actual.body) || jsonIsKept(body, actual.body));
    }

    /** This answer as a script shows it. */
    String line() {
        Map<String, String> shown = new TreeMap<>(headers);
        usualHeaders().forEach((name, value) -> {
            if (!shown.remove(name, value)) {
                shown.putIfAbsent(name, "");
            }
        });
        return head
                + shown.entrySet().stream()
                        .map(header -> " [" + header.getKey() + ":" + header.getValue() + "]")
                        .collect(Collectors.joining())
                + (body.isEmpty() ? "" : " " + body);
    }

    private Map<String, String> usualHeaders() {
        Map<String, String> usual = new TreeMap<>();
        if (head.matches("\\d{3}")) {
            usual.putAll(USUAL);
            usual.put("content-type", head.startsWith("2") ? "application/json" : "application/problem+json");
        } else if (head.equals("MESSAGE")) {
            usual.putAll(Map.of("destination", "/user/queue/views", "content-type", "application/json"));
        }
        return usual;
    }

    private static boolean jsonIsKept(String expected, String actual) {
        try {
            return isKept(Json.MAPPER.readTree(expected), Json.MAPPER.readTree(actual));
        } catch (JacksonException notJson) {
            return false;
        }
    }

    private static boolean isKept(JsonNode expected, JsonNode actual) {
        if (expected.isObject() && actual.isObject()) {
            return expected.propertyStream()
                    .allMatch(field -> field.getKey().equals("builtIn")
                            ? begins(field.getValue(), actual.path("builtIn"))
                            : isKept(field.getValue(), actual.path(field.getKey())));
        }
        if (expected.isArray() && actual.isArray()) {
            return expected.size() == actual.size() && begins(expected, actual);
        }
        return expected.equals(actual);
    }

    /** A later version may have more built-in lists, after those of the release. */
    private static boolean begins(JsonNode expected, JsonNode actual) {
        return IntStream.range(0, expected.size()).allMatch(index -> isKept(expected.get(index), actual.path(index)));
    }
}
