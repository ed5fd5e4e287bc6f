package dev.recess.support;

import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What the shared suites need to know to play a game from its table views. The defaults suit a game that has no timer
 * unless the host sets one, and whose moves can be sent as they are offered.
 */
public interface GameDriver {

    /** Options under which two people play a short game, with no bot and no timer. */
    default Map<String, Object> untimedOptions() {
        return Map.of();
    }

    /** Adds what a person would type to an offered move, in a game under {@link #untimedOptions}. */
    default void fillIn(JsonNode table, ObjectNode move) {}

    /** The same under any options, for a player who gets every answer wrong. */
    default void fillInWrongly(JsonNode table, ObjectNode move) {
        fillIn(table, move);
    }
}
