package dev.recess.room.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.recess.game.WordList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A word list in a listing.
 *
 * @param sample its first few words
 * @param damaged true for a list that cannot be read, of which only the id is known; otherwise left out
 */
public record ListSummary(
        String id,
        String name,
        String language,
        int size,
        List<String> sample,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean damaged) {

    private static final int SAMPLE = 4;

    public static ListSummary of(WordList list) {
        List<String> sample =
                list.entries().stream().limit(SAMPLE).map(WordList.Entry::word).toList();
        return new ListSummary(
                list.id(), list.name(), list.language(), list.entries().size(), sample, null);
    }

    public ListSummary withId(String next) {
        return new ListSummary(next, name, language, size, sample, damaged);
    }

    public static ListSummary ofDamaged(String id) {
        return new ListSummary(id, "", "und", 0, List.of(), true);
    }

    public ListSummary withoutSample() {
        return new ListSummary(id, name, language, size, List.of(), damaged);
    }
}
