package dev.recess.words;

import dev.recess.game.WordList;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The word lists that every room has. An id is a language, then a level number or a theme. Each is a file in {@code
 * word-lists/}: its name on the first line, then a word, a tab and a picture or clue on each.
 */
public final class BuiltInLists {

    private static final List<WordList> ALL = Stream.of(
                    "en-1",
                    "en-2",
                    "en-3",
                    "en-4",
                    "en-5",
                    "en-animals",
                    "en-food",
                    "en-nature",
                    "en-school",
                    "en-body",
                    "en-home",
                    "en-travel",
                    "es-1",
                    "fr-1",
                    "de-1")
            .map(BuiltInLists::load)
            .toList();

    private BuiltInLists() {}

    /** Every list, in the order in which they are offered. */
    public static List<WordList> all() {
        return ALL;
    }

    public static Optional<WordList> find(String id) {
        return ALL.stream().filter(list -> list.id().equals(id)).findFirst();
    }

    private static WordList load(String id) {
        String path = "/word-lists/" + id + ".tsv";
        try (InputStream file = Objects.requireNonNull(BuiltInLists.class.getResourceAsStream(path), path)) {
            List<String> lines = new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            List<WordList.Entry> entries = lines.stream()
                    .skip(1)
                    .map(line -> line.split("\t", 2))
                    .map(cells -> new WordList.Entry(cells[0], cells[1]))
                    .toList();
            return new WordList(id, lines.get(0), id.substring(0, id.indexOf('-')), entries);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
