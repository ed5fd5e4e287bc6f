package dev.recess.lists.sheet;

import java.util.List;

/**
 * Something that the file leaves open. The reader follows {@code chosen}, which is the first choice until the question
 * is answered.
 */
public record Question(String id, Phrase text, List<Choice> choices, String chosen, boolean answered) {

    /** The sample is the first entries that this choice gives, where it decides them. */
    public record Choice(String value, Phrase label, List<String> sample) {

        public static Choice of(String value, String key, Object... arguments) {
            return new Choice(value, Phrase.of(key, arguments), List.of());
        }
    }
}
