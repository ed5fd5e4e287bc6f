package dev.recess.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Words to play with.
 *
 * @param language a BCP 47 tag, which decides letter case and the reading voice
 * @param unplayable the indexes of the words that cannot be played, as found when the list was saved. Null for a
 *     built-in list, and for one that Recess 0.1.0 saved.
 */
public record WordList(
        String id,
        String name,
        String language,
        List<Entry> entries,
        @Nullable List<Integer> unplayable) {

    public WordList {
        entries = List.copyOf(entries);
        unplayable = unplayable == null ? null : List.copyOf(unplayable);
    }

    /** A list whose words have not been checked. */
    public WordList(String id, String name, String language, List<Entry> entries) {
        this(id, name, language, entries, null);
    }

    public WordList withId(String other) {
        return new WordList(other, name, language, entries, unplayable);
    }

    /** A word with its hint, which is text or a picture (emoji). */
    public record Entry(String word, @Nullable String hint) {}
}
