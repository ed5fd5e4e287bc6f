package dev.recess.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Words to play with.
 *
 * @param language a BCP 47 tag, which decides letter case and the reading voice
 * @param unplayable the indexes of the words that cannot be played, as found when the list was saved. Null for a
 *     built-in list, and for one that Recess 0.1.0 saved.
 * @param allowed the indexes of the words for which the host has overruled the rude-word screen
 * @param addedWith identifies the request that added the list, if that had an idempotency key
 */
public record WordList(
        String id,
        String name,
        String language,
        List<Entry> entries,
        @Nullable List<Integer> unplayable,
        List<Integer> allowed,
        @Nullable String addedWith) {

    public WordList {
        entries = List.copyOf(entries);
        unplayable = unplayable == null ? null : List.copyOf(unplayable);
        allowed = List.copyOf(allowed);
    }

    /** A list whose words have not been checked. */
    public WordList(String id, String name, String language, List<Entry> entries) {
        this(id, name, language, entries, null, List.of(), null);
    }

    public WordList withId(String other) {
        return new WordList(other, name, language, entries, unplayable, allowed, addedWith);
    }

    public WordList withAddedWith(@Nullable String request) {
        return new WordList(id, name, language, entries, unplayable, allowed, request);
    }

    /** A word with its hint, which is text or a picture (emoji). */
    public record Entry(String word, @Nullable String hint) {}
}
