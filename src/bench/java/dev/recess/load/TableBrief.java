package dev.recess.load;

import dev.recess.support.Json;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;

/**
 * What the generator needs to know of a table, added up from partial views. Parsing all of every view would cost it more
 * than writing them costs the server, with which it shares the machine.
 *
 * @param fromMoves the last view that had {@code moves}, from the start of their list
 */
record TableBrief(int turn, boolean finished, String fromMoves) {

    static final TableBrief NONE = new TableBrief(-1, false, "[]");

    static boolean isTable(String json) {
        return json.startsWith("{\"type\":\"table\"");
    }

    TableBrief after(String view) {
        int turnAt = valueOf(view, "\"turn\":");
        int statusAt = valueOf(view, "\"status\":");
        int movesAt = valueOf(view, "\"moves\":");
        return new TableBrief(
                turnAt < 0 ? turn : Integer.parseInt(view, turnAt, view.indexOf(',', turnAt), 10),
                statusAt < 0 ? finished : view.startsWith("\"finished\"", statusAt),
                movesAt < 0 ? fromMoves : view.startsWith("[]", movesAt) ? "[]" : view.substring(movesAt));
    }

    /** Rises with each turn, and when a round ends. */
    int progress() {
        return 2 * turn + (finished ? 1 : 0);
    }

    boolean mayMove() {
        return !fromMoves.startsWith("[]");
    }

    JsonNode moves() {
        return Json.MAPPER
                .reader()
                .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .readTree(fromMoves);
    }

    /** Where a field's value starts, or -1. */
    private static int valueOf(String json, String name) {
        int at = json.indexOf(name);
        return at < 0 ? at : at + name.length();
    }
}
