package dev.recess.room.view;

import dev.recess.game.WordList;
import java.util.List;

/**
 * A word list in a listing.
 *
 * @param sample its first few words
 */
public record ListSummary(String id, String name, String language, int size, List<String> sample) {

    private static final int SAMPLE = 4;

    public static ListSummary of(WordList list) {
        List<String> sample =
                list.entries().stream().limit(SAMPLE).map(WordList.Entry::word).toList();
        return new ListSummary(
                list.id(), list.name(), list.language(), list.entries().size(), sample);
    }

    public ListSummary withId(String next) {
        return new ListSummary(next, name, language, size, sample);
    }
}
