package dev.recess.words;

import com.ibm.icu.text.UnicodeSet;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The emoji that a word is the name of: in a built-in list, or in Unicode CLDR. CLDR's keywords are not used, since they would
 * give "zodiac" a fish.
 */
public final class Pictures {

    private static final UnicodeSet EMOJI = new UnicodeSet("[:RGI_Emoji:]").freeze();

    private final Locale language;
    private final Map<String, String> byName = new HashMap<>();

    /** Reads the language's file, which is about 15 KB and so is not kept. A language without one has no pictures. */
    public Pictures(Locale language) {
        this.language = language;
        try (InputStream file =
                Pictures.class.getResourceAsStream("/words/pictures/" + language.getLanguage() + ".tsv")) {
            if (file != null) {
                new String(file.readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .map(line -> line.split("\t", 2))
                        .forEach(cells -> add(cells[0], cells[1]));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        BuiltInLists.all().stream()
                .filter(list -> list.language().equals(language.getLanguage()))
                .flatMap(list -> list.entries().stream())
                .filter(entry -> entry.hint() != null && EMOJI.contains(entry.hint()))
                .forEach(entry -> add(entry.word(), Objects.requireNonNull(entry.hint())));
    }

    public Optional<String> of(String word) {
        return Optional.ofNullable(byName.get(word.toLowerCase(language)));
    }

    private void add(String name, String picture) {
        byName.putIfAbsent(name.toLowerCase(language), picture);
    }
}
