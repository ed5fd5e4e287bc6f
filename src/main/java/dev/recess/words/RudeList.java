package dev.recess.words;

import com.modernmt.text.profanity.dictionary.Profanity;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The profanity library's lists for four languages, corrected by {@code words/rude/LANGUAGE.txt}. There a plain word
 * is rude, {@code *word} is rude also inside another word, {@code ~word} is only kept out of scrambles, and {@code
 * -word} is an ordinary word in that language, whatever it means elsewhere.
 */
final class RudeList {

    /** Below this score the library lists mostly ordinary words, such as "frog" and "monkey". */
    private static final float LEAST_SCORE = 0.3f;

    private static final int SHORTEST_FRAGMENT = 3;
    private static final String ENGLISH = "en";

    private final Set<String> words = new HashSet<>();
    private final Set<String> stems = new HashSet<>();
    private final Set<String> fragments = new HashSet<>();
    private final Map<String, Set<String>> ordinary = new HashMap<>();

    private final Fragments inScrambles;
    private final Fragments inWords;

    RudeList() {
        for (String language : List.of(ENGLISH, "es", "fr", "de")) {
            try {
                readLibrary(language);
                readCorrections(language);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        words.addAll(stems);
        fragments.addAll(words);
        fragments.removeIf(fragment -> fragment.length() < SHORTEST_FRAGMENT);
        inScrambles = Fragments.of(fragments);
        inWords = Fragments.of(stems);
    }

    /** Whether one word, given as its {@link Letters#key}, is rude. A language with no list is judged as English. */
    boolean hasWord(String key, Locale language) {
        String judge = ordinary.containsKey(language.getLanguage()) ? language.getLanguage() : ENGLISH;
        if (ordinary.getOrDefault(judge, Set.of()).contains(key)) {
            return false;
        }
        String bare = Letters.bare(key);
        return words.contains(bare) || inWords.anyIn(bare);
    }

    /** Whether any stretch of these {@link Letters#bare} letters could be read as rude. */
    boolean hasFragmentOf(CharSequence bare) {
        return inScrambles.anyIn(bare);
    }

    /** Reads one language, where the library's own filter would load and compile every language that it has. */
    private void readLibrary(String language) throws IOException {
        try (InputStream file = open("/com/modernmt/text/profanity/dictionary." + language)) {
            for (Profanity entry : com.modernmt.text.profanity.dictionary.Dictionary.read(language, file)) {
                if (!entry.text().contains(" ")) {
                    (entry.score() >= LEAST_SCORE ? words : fragments).add(Letters.bare(entry.text()));
                }
            }
        }
    }

    private void readCorrections(String language) throws IOException {
        Set<String> harmless = ordinary.computeIfAbsent(language, unused -> new HashSet<>());
        try (InputStream file = open("/words/rude/" + language + ".txt")) {
            new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#") && !line.isBlank())
                    .flatMap(line -> Arrays.stream(line.split(" ")))
                    .forEach(entry -> {
                        switch (entry.charAt(0)) {
                            case '*' -> stems.add(Letters.bare(entry.substring(1)));
                            case '~' -> fragments.add(Letters.bare(entry.substring(1)));
                            case '-' -> harmless.add(Letters.key(entry.substring(1), Locale.ROOT));
                            default -> words.add(Letters.bare(entry));
                        }
                    });
        }
    }

    private static InputStream open(String resource) {
        return Objects.requireNonNull(RudeList.class.getResourceAsStream(resource), resource);
    }
}
