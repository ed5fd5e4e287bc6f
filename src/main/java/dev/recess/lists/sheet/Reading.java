package dev.recess.lists.sheet;

import java.util.function.Supplier;
import java.util.stream.Stream;

/** One way to read a grid, which a question offers as the choice {@code value}. */
public record Reading(String value, Phrase label, Supplier<Stream<Pick>> picks) {

    /** A reading whose label is the message {@code lists.choice.GROUP.VALUE}. */
    public static Reading of(String group, String value, Supplier<Stream<Pick>> picks) {
        return new Reading(value, Phrase.of("lists.choice." + group + "." + value), picks);
    }
}
