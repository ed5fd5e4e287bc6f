package dev.recess.compat;

import dev.recess.support.Json;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives names to random values, and to characters that do not fit on a script's line. */
final class Placeholders {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}|\\{([\\w\\[\\]]+)\\*(\\d+)}");
    private static final Pattern RAW_BYTE = Pattern.compile("\\{#(\\p{XDigit}{2})}");
    private static final Pattern ASSETS = Pattern.compile("assets/[0-9a-f]{10}");

    private final Map<String, String> values =
            new HashMap<>(Map.of("LF", "\n", "CR", "\r", "NUL", "\0", "BOM", "\uFEFF"));

    void put(String name, String value) {
        values.put(name, value);
    }

    /** Takes {@code NAME=FIELD}, or {@code FIELD} alone, from a JSON body. Of a link it takes the secret. */
    void keep(String assignment, String body) {
        String[] sides = assignment.split("=", 2);
        String value = Json.MAPPER.readTree(body).path(sides[sides.length - 1]).asString("");
        if (!value.isEmpty()) {
            put(sides[0], value.substring(value.indexOf('=') + 1));
        }
    }

    /** Every page names the folder of the assets, which changes with their content. */
    void keepAssetFolder(String body) {
        ASSETS.matcher(body).results().findFirst().ifPresent(folder -> put("assets", folder.group()));
    }

    String fillIn(String text) {
        return PLACEHOLDER
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1) == null
                                ? found.group(2).repeat(Integer.parseInt(found.group(3)))
                                : valueOf(found.group(1))));
    }

    /** In UTF-8, apart from bytes that are given as {@code {#FF}}. */
    byte[] bytes(String text) {
        String octets = new String(fillIn(text).getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
        return RAW_BYTE.matcher(octets)
                .replaceAll(found -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(found.group(1), 16))))
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    /** The reverse of {@link #fillIn}. A secret that has no name is shown by its form. */
    String mask(String text) {
        String masked = text;
        // A token starts with its room's id, so longer values go first.
        for (Map.Entry<String, String> each : values.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(
                        Comparator.comparingInt(String::length).reversed()))
                .toList()) {
            masked = masked.replace(each.getValue(), "{" + each.getKey() + "}");
        }
        return masked.replaceAll("(?<=[\"=])(\\{\\w+}|[\\w-]{16})\\.[\\w-]{32}(?=\")", "{a secret}")
                .replaceAll("(?<=\"room\":\")[\\w-]{16}(?=\")", "{a room}")
                .replaceAll("(?<=[\"/=])[1-9]\\d{7}(?=[\"#])", "{8 digits}");
    }

    private String valueOf(String name) {
        if (!values.containsKey(name)) {
            throw new IllegalStateException("No earlier answer gave a value for {" + name + "}");
        }
        return values.get(name);
    }
}
