package dev.recess.games.scramble.rules;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.recess.game.WordList;
import dev.recess.words.Letters;
import dev.recess.words.Playable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** What every deal needs to know about a whole list. It takes 8 bytes a word, and lives as long as the list's object. */
final class ListIndex {

    /** Weak keys are compared by identity. An index must not refer to its list. */
    private static final Cache<WordList, ListIndex> KNOWN =
            Caffeine.newBuilder().weakKeys().build();

    private final String language;
    private final String fingerprint;
    private final int[] firstSpellings;
    private final BitSet playable = new BitSet();

    /** For each word, the place of the first one that has the same letters. */
    private final int[] anagramGroups;

    private ListIndex(WordList list, Locale locale) {
        List<String> words = list.entries().stream().map(WordList.Entry::word).toList();
        language = locale.getLanguage();
        fingerprint = WordMemory.hash(String.join("\n", words));
        Set<String> spellings = new HashSet<>();
        firstSpellings = IntStream.range(0, words.size())
                .filter(place -> spellings.add(words.get(place).toLowerCase(locale)))
                .toArray();
        Map<String, Integer> groups = new HashMap<>();
        anagramGroups = IntStream.range(0, words.size())
                .map(place -> groups.computeIfAbsent(sorted(Letters.key(words.get(place), locale)), first -> place))
                .toArray();
        playable.set(0, words.size());
        unplayable(list, locale).forEach(playable::clear);
    }

    static ListIndex of(WordList list, Locale locale) {
        return KNOWN.asMap()
                .compute(
                        list,
                        (same, known) -> known != null && known.language.equals(locale.getLanguage())
                                ? known
                                : new ListIndex(list, locale));
    }

    String fingerprint() {
        return fingerprint;
    }

    /** The places of the words, without those that repeat an earlier one. */
    List<Integer> distinctPlaces() {
        return Arrays.stream(firstSpellings).boxed().toList();
    }

    boolean playable(int place) {
        return playable.get(place);
    }

    boolean anyPlayable() {
        return !playable.isEmpty();
    }

    /** The places of the words that have the same letters as this one, including its own. */
    IntStream anagramsOf(int place) {
        int group = anagramGroups[place];
        return IntStream.range(group, anagramGroups.length).filter(other -> anagramGroups[other] == group);
    }

    /** A table keeps its language when the host changes the list's, and the saved result holds for the list's only. */
    private static List<Integer> unplayable(WordList list, Locale locale) {
        List<Integer> saved = list.unplayable();
        return saved != null
                        && Locale.forLanguageTag(list.language()).getLanguage().equals(locale.getLanguage())
                ? saved
                : Playable.unplayable(list.entries(), Set.copyOf(list.allowed()), locale);
    }

    private static String sorted(String word) {
        char[] letters = word.toCharArray();
        Arrays.sort(letters);
        return new String(letters);
    }
}
