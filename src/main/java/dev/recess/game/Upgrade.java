package dev.recess.game;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import tools.jackson.databind.node.ObjectNode;

/**
 * Turns what one version of a game saved into what the next version reads. It edits the saved JSON, because the old
 * records no longer exist in Java.
 *
 * @param note converts a {@link Facts#note}
 */
public record Upgrade(Consumer<ObjectNode> options, Consumer<ObjectNode> state, UnaryOperator<String> note) {

    /** Edits the options, and also the copy of them that a state keeps in its field {@code options}. */
    public static Upgrade ofOptions(Consumer<ObjectNode> edit) {
        return new Upgrade(
                edit,
                state -> {
                    if (state.get("options") instanceof ObjectNode copy) {
                        edit.accept(copy);
                    }
                },
                UnaryOperator.identity());
    }

    public static Upgrade ofState(Consumer<ObjectNode> edit) {
        return new Upgrade(options -> {}, edit, UnaryOperator.identity());
    }

    public static Upgrade ofNote(UnaryOperator<String> convert) {
        return new Upgrade(options -> {}, state -> {}, convert);
    }
}
