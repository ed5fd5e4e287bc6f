package dev.recess.load;

import dev.recess.support.Json;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * What the generator needs to know of a table view. Parsing all of every view would cost it more than writing them
 * costs the server, with which it shares the machine.
 */
record PartialTableView(String json, long version, int turn, boolean finished, boolean mayMove) {

    private static final Pattern NUMBER = Pattern.compile("\\d+");

    static boolean isTable(String json) {
        return json.startsWith("{\"type\":\"table\"");
    }

    static PartialTableView of(String json) {
        return new PartialTableView(
                json,
                number(json, "\"version\":"),
                (int) number(json, "\"turn\":"),
                json.startsWith("\"finished\"", after(json, "\"status\":")),
                !json.startsWith("[]", after(json, "\"moves\":")));
    }

    /** Rises with each turn, and when a round ends. */
    int progress() {
        return 2 * turn + (finished ? 1 : 0);
    }

    JsonNode moves() {
        return Json.MAPPER.readTree(json.substring(after(json, "\"moves\":"), json.indexOf(",\"state\":")));
    }

    private static long number(String json, String name) {
        Matcher digits = NUMBER.matcher(json);
        digits.find(after(json, name));
        return Long.parseLong(digits.group());
    }

    private static int after(String json, String name) {
        int at = json.indexOf(name);
        if (at < 0) {
            throw new IllegalStateException("A table view lacks " + name);
        }
        return at + name.length();
    }
}
