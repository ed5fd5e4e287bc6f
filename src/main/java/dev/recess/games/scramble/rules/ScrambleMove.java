package dev.recess.games.scramble.rules;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.recess.base.Fields;
import dev.recess.base.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Setting a word, guessing one or giving it up.
 *
 * @param word null in an offered move that waits for the player to type
 * @param warn refuse a typed word that the dictionary lacks, so that the page can ask "are you sure?"
 * @param firstTries guesses to make before {@code word}, until one counts. Only the computer has them: it cannot know
 *     which of two real words is the secret, and gets the same free second try as a person.
 */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
public record ScrambleMove(
        Type type,
        @Nullable String word,
        boolean warn,
        @JsonIgnore List<String> firstTries) {

    public static final ScrambleMove GIVE_UP = new ScrambleMove(Type.GIVE_UP, null, false, List.of());

    public enum Type implements Named {
        WORD,
        GUESS,
        /** Accepted whenever a guess is, but never offered: a program may take any offered move for a guess. */
        GIVE_UP
    }

    public static ScrambleMove read(Fields fields) {
        Type type = fields.choice("type", Type.class);
        return type == Type.GIVE_UP
                ? GIVE_UP
                : new ScrambleMove(type, fields.text("word"), fields.flag("warn", false), List.of());
    }

    public static ScrambleMove word(@Nullable String word) {
        return new ScrambleMove(Type.WORD, word, false, List.of());
    }

    public static ScrambleMove guess(@Nullable String word) {
        return new ScrambleMove(Type.GUESS, word, false, List.of());
    }

    String text() {
        return word == null ? "" : word;
    }
}
