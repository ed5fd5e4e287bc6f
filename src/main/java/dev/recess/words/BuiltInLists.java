package dev.recess.words;

import dev.recess.game.WordList;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The word lists that every room has. An id is a language, then a level number, a theme, or a series and a number. Each is a
 * file in {@code word-lists/}: its name on the first line, and then on each line a word, a picture or clue, and optionally a
 * sentence, with tabs between them. A word with no picture has its sentence as its clue.
 */
public final class BuiltInLists {

    private static final String IDS = """
            en-1 en-2 en-3 en-4 en-5
            en-animals en-food en-nature en-school en-body en-home en-travel
            es-1 fr-1 de-1
            en-phonics-1 en-phonics-2 en-phonics-3 en-phonics-4 en-phonics-5 en-phonics-6 en-phonics-7
            en-dolch-1 en-dolch-2 en-dolch-3 en-dolch-4 en-dolch-5
            es-phonics-1 fr-phonics-1 de-phonics-1""";

    /** @param sentences by word */
    private record ListFile(WordList list, Map<String, String> sentences) {}

    private static final List<ListFile> FILES =
            Stream.of(IDS.split("\\s+")).map(BuiltInLists::load).toList();

    private BuiltInLists() {}

    /** Every list, in the order in which they are offered. */
    public static List<WordList> all() {
        return FILES.stream().map(ListFile::list).toList();
    }

    public static Optional<WordList> find(String id) {
        return file(id).map(ListFile::list);
    }

    /** A short sentence with the word in it, which tells "there" from "their" by ear. */
    public static @Nullable String sentence(String list, String word) {
        return file(list).map(file -> file.sentences().get(word)).orElse(null);
    }

    /**
     * The sentence for an entry of any list. One of the host's own borrows it from a list of its language, whatever the
     * region, unless it has another clue than there: that may give it another meaning, as for "bat".
     */
    public static @Nullable String sentence(WordList list, WordList.Entry entry) {
        if (entry.hint() != null && file(list.id()).isPresent()) {
            return sentence(list.id(), entry.word());
        }
        String wanted = Locale.forLanguageTag(list.language()).getLanguage();
        return FILES.stream()
                .filter(file -> file.list().language().equals(wanted))
                .filter(file -> entry.hint() == null || file.list().entries().contains(entry))
                .flatMap(file -> Stream.ofNullable(file.sentences().get(entry.word())))
                .findFirst()
                .orElse(null);
    }

    private static Optional<ListFile> file(String id) {
        return FILES.stream().filter(file -> file.list().id().equals(id)).findFirst();
    }

    private static ListFile load(String id) {
        String path = "/word-lists/" + id + ".tsv";
        try (InputStream file = Objects.requireNonNull(BuiltInLists.class.getResourceAsStream(path), path)) {
            List<String> lines = new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            List<String[]> rows =
                    lines.stream().skip(1).map(line -> line.split("\t", 3)).toList();
            List<WordList.Entry> entries = rows.stream()
                    .map(cells -> new WordList.Entry(cells[0], cells[1].isEmpty() ? cells[2] : cells[1]))
                    .toList();
            return new ListFile(
                    new WordList(id, lines.get(0), id.substring(0, id.indexOf('-')), entries),
                    rows.stream()
                            .filter(cells -> cells.length > 2)
                            .collect(Collectors.toUnmodifiableMap(cells -> cells[0], cells -> cells[2])));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
