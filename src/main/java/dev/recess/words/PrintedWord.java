package dev.recess.words;

import dev.recess.game.Dice;
import dev.recess.game.WordList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A word as a worksheet has it.
 *
 * @param clue with the word blanked
 * @param letters as they are written, with capitals, and with the spaces and hyphens between them
 * @param scramble null for a word that cannot be played
 * @param alsoRight the list's other words that have the same letters
 */
public record PrintedWord(
        String word,
        @Nullable String clue,
        List<String> letters,
        @Nullable List<String> scramble,
        List<String> alsoRight) {

    private static final int MOST_ALSO_RIGHT = 3;

    /**
     * Each word once, without those that the rude-word screen stops. A word always gets the same scramble, so answers that
     * are printed later still fit.
     *
     * @param allowed the indexes of the entries for which the host has overruled the screen
     */
    public static List<PrintedWord> of(List<WordList.Entry> entries, Set<Integer> allowed, Locale language) {
        Map<String, Integer> kept = new LinkedHashMap<>();
        Map<List<String>, List<String>> byLetters = new HashMap<>();
        for (int index = 0; index < entries.size(); index++) {
            String word = entries.get(index).word();
            boolean rude = !allowed.contains(index) && RudeWords.inHostsWord(word, language);
            if (!rude && kept.putIfAbsent(Letters.key(word, language), index) == null) {
                byLetters
                        .computeIfAbsent(Letters.sortedLetters(word, language), letters -> new ArrayList<>())
                        .add(word);
            }
        }
        Optional<Dictionary> dictionary = Dictionary.of(language);
        Predicate<String> real = text -> kept.containsKey(Letters.key(text, language))
                || dictionary.filter(known -> known.knows(text)).isPresent();
        return kept.values().stream()
                .map(entries::get)
                .map(entry -> of(
                        entry,
                        language,
                        real,
                        byLetters.getOrDefault(Letters.sortedLetters(entry.word(), language), List.of())))
                .toList();
    }

    private static PrintedWord of(
            WordList.Entry entry, Locale language, Predicate<String> real, List<String> sameLetters) {
        String word = entry.word();
        boolean playable = Playable.problemInList(word, language, true) == null;
        return new PrintedWord(
                word,
                entry.hint() == null ? null : Clues.blank(entry.hint(), word),
                Letters.clusters(Letters.tidy(word)),
                playable ? Scrambler.scramble(word, language, real, new Dice(word)) : null,
                sameLetters.stream()
                        .filter(other -> !other.equals(word))
                        .limit(MOST_ALSO_RIGHT)
                        .toList());
    }
}
