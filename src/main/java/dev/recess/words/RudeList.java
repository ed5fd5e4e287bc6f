package dev.recess.words;

import com.modernmt.text.profanity.dictionary.Profanity;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The profanity library's lists for four languages, with the sections of {@code words/rude/LANGUAGE.txt}. Entries are
 * kept as their {@link Letters#bare} letters, and a phrase, which is written with hyphens, without its gaps.
 */
final class RudeList {

    enum Section {
        /** Rude as a whole word or phrase, also with a plural s. */
        RUDE,
        /** Rude also inside another word. */
        ANYWHERE,
        /** Rude only as a name. */
        NAMES,
        /** Rude words that are also somebody's name. */
        REAL_NAMES,
        /** Rude words that also have a harmless meaning. */
        TWO_MEANINGS,
        /** Never rude, whatever their words are by themselves. */
        HARMLESS_PHRASES,
        /** Harmless words that show a rude word beside them to be meant rudely. */
        COMPANIONS,
        /** Only kept out of scrambles. */
        SCRAMBLES,
        /** Harmless in the file's own language, with exactly these accents, whatever they mean elsewhere. */
        ORDINARY
    }

    /** Below this score the library lists mostly ordinary words, such as "frog" and "monkey". */
    private static final float LEAST_SCORE = 0.3f;

    private static final int SHORTEST_FRAGMENT = 3;
    private static final String ENGLISH = "en";

    private final Map<Section, Set<String>> sections = new EnumMap<>(Section.class);
    private final Map<String, Set<String>> ordinary = new HashMap<>();

    /** The entries that were written as several words. */
    private final Set<String> phrases = new HashSet<>();

    private final Fragments inScrambles;
    private final Fragments inWords;

    RudeList() {
        for (Section section : Section.values()) {
            sections.put(section, new HashSet<>());
        }
        for (String language : List.of(ENGLISH, "es", "fr", "de")) {
            try {
                readLibrary(language);
                readSections(language);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        all(Section.RUDE).addAll(all(Section.ANYWHERE));
        Set<String> fragments = new HashSet<>(all(Section.RUDE));
        fragments.addAll(all(Section.NAMES));
        fragments.addAll(all(Section.SCRAMBLES));
        fragments.removeIf(fragment -> fragment.length() < SHORTEST_FRAGMENT);
        inScrambles = Fragments.of(fragments);
        inWords = Fragments.of(all(Section.ANYWHERE));
    }

    Set<String> all(Section section) {
        return Objects.requireNonNull(sections.get(section));
    }

    /** Whether a section has these letters, as they stand or without a plural s. */
    boolean has(Section section, String bare) {
        Set<String> entries = all(section);
        boolean plural = bare.endsWith("s") && !bare.endsWith("ss");
        return entries.contains(bare) || (plural && entries.contains(bare.substring(0, bare.length() - 1)));
    }

    boolean isPhrase(String bare) {
        return phrases.contains(bare);
    }

    boolean covers(Locale language) {
        return ordinary.containsKey(language.getLanguage());
    }

    /** For a word given as its {@link Letters#key}. A language with no list is judged as English. */
    boolean isOrdinary(String key, Locale language) {
        return ordinary.getOrDefault(covers(language) ? language.getLanguage() : ENGLISH, Set.of())
                .contains(key);
    }

    boolean hasInside(String bare) {
        return inWords.anyIn(bare);
    }

    /** Whether any stretch of these {@link Letters#bare} letters could be read as rude. */
    boolean hasFragmentOf(CharSequence bare) {
        return inScrambles.anyIn(bare);
    }

    /** Reads one language, where the library's own filter would load and compile every language that it has. */
    private void readLibrary(String language) throws IOException {
        try (InputStream file = open("/com/modernmt/text/profanity/dictionary." + language)) {
            for (Profanity entry : com.modernmt.text.profanity.dictionary.Dictionary.read(language, file)) {
                if (entry.score() >= LEAST_SCORE) {
                    add(Section.RUDE, entry.text().replace(' ', '-'));
                } else if (!entry.text().contains(" ")) {
                    add(Section.SCRAMBLES, entry.text());
                }
            }
        }
    }

    private void readSections(String language) throws IOException {
        Set<String> harmless = ordinary.computeIfAbsent(language, unused -> new HashSet<>());
        Section section = Section.RUDE;
        try (InputStream file = open("/words/rude/" + language + ".txt")) {
            for (String line : new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList()) {
                if (line.startsWith("[")) {
                    section = Section.valueOf(line.substring(1, line.length() - 1)
                            .replace(' ', '_')
                            .toUpperCase(Locale.ROOT));
                } else if (!line.startsWith("#") && !line.isBlank()) {
                    for (String entry : line.split(" ", -1)) {
                        if (section == Section.ORDINARY) {
                            harmless.add(Letters.key(entry, Locale.ROOT));
                        } else {
                            add(section, entry);
                        }
                    }
                }
            }
        }
    }

    private void add(Section section, String entry) {
        String bare = Letters.bare(entry.replace("-", ""));
        all(section).add(bare);
        if (entry.contains("-")) {
            phrases.add(bare);
        }
    }

    private static InputStream open(String resource) {
        return Objects.requireNonNull(RudeList.class.getResourceAsStream(resource), resource);
    }
}
