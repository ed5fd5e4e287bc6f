package dev.recess.lists.sheet;

import java.util.List;

/** A message key with its arguments, before it is translated. */
public record Phrase(String key, List<Object> arguments) {

    public static Phrase of(String key, Object... arguments) {
        return new Phrase(key, List.of(arguments));
    }
}
