package dev.recess.lists.sheet;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file was read as, what had to be guessed, and what was left out.
 *
 * @param garbled the indexes of the items that look wrongly decoded
 * @param encoding the choice of encoding where it may matter. It is among the questions too once it has been answered,
 *     or when an item is garbled.
 */
public record Preview<T>(
        List<T> items,
        List<Question> questions,
        List<Skipped> skipped,
        List<Integer> garbled,
        @Nullable Question encoding,
        Layout layout) {}
