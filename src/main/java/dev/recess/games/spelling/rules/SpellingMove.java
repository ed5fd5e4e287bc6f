package dev.recess.games.spelling.rules;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.recess.base.Fields;
import dev.recess.base.Named;
import org.jspecify.annotations.Nullable;

/**
 * One try at the open word.
 *
 * @param word null in the offered move, which waits for the player's letters
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record SpellingMove(Type type, @Nullable String word) {

    public enum Type implements Named {
        SPELL
    }

    public static SpellingMove read(Fields fields) {
        return new SpellingMove(fields.choice("type", Type.class), fields.text("word"));
    }

    public static SpellingMove spell(@Nullable String word) {
        return new SpellingMove(Type.SPELL, word);
    }

    public String text() {
        return word == null ? "" : word;
    }
}
