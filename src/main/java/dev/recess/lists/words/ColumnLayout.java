package dev.recess.lists.words;

import dev.recess.lists.sheet.Column;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.words.ColumnQuestions.Second;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which columns hold words, each with the column of its clues if it has one. */
record ColumnLayout(List<Pair> pairs) {

    record Pair(Column words, @Nullable Column clues) {}

    static ColumnLayout of(Column words, @Nullable Column clues) {
        return new ColumnLayout(List.of(new Pair(words, clues)));
    }

    static ColumnLayout allWords(List<Column> columns) {
        return new ColumnLayout(
                columns.stream().map(column -> new Pair(column, null)).toList());
    }

    /** Asks what the second of two columns of short entries is. */
    static ColumnLayout asked(Column first, Column second, Second likeliest, ReadContext context) {
        return switch (ColumnQuestions.aboutSecond(first, second, likeliest, context)) {
            case HINTS -> of(first, second);
            case WORDS -> allWords(List.of(first, second));
            case SWAPPED -> of(second, first);
            case IGNORE -> of(first, null);
        };
    }

    List<Column> unused(List<Column> all) {
        Set<Integer> used = pairs.stream()
                .flatMap(pair -> Stream.concat(Stream.of(pair.words()), Stream.ofNullable(pair.clues())))
                .map(Column::index)
                .collect(Collectors.toSet());
        return all.stream().filter(column -> !used.contains(column.index())).toList();
    }
}
