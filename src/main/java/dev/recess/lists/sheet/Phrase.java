package dev.recess.lists.sheet;

import java.util.List;

/** A text for people, before it is put into their language. */
public record Phrase(String key, List<Object> arguments) {

    public static Phrase of(String key, Object... arguments) {
        return new Phrase(key, List.of(arguments));
    }
}
