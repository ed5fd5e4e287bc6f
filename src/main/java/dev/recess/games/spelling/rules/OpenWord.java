package dev.recess.games.spelling.rules;

import dev.recess.game.Dice;
import dev.recess.words.Letters;
import dev.recess.words.RightLetters;
import dev.recess.words.Scrambler;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The player's work on one word, and the help that her misses have brought.
 *
 * @param tiles null at the level {@code type}
 * @param right the places in the word that she has had right, and that stay
 */
public record OpenWord(@Nullable List<String> tiles, List<Integer> right, int misses) {

    /** From this many misses on, the wrong tiles are gone and the first open place shows its letter. */
    private static final int ONE_LETTER_SHOWN = 2;

    private static final int ALL_LETTERS_SHOWN = 3;

    static OpenWord of(Prompt prompt, List<String> alphabet, Dice dice) {
        if (prompt.level() == SpellingLevel.TYPE) {
            return new OpenWord(null, List.of(), 0);
        }
        List<String> tiles = scrambled(prompt, dice);
        return new OpenWord(
                prompt.level() == SpellingLevel.CHOOSE ? Decoys.mixedInto(tiles, prompt, alphabet, dice) : tiles,
                List.of(),
                0);
    }

    OpenWord afterMiss(Prompt prompt, String spelling, Dice dice) {
        List<String> letters = prompt.letters();
        List<String> written = Letters.tiles(spelling, prompt.locale());
        Set<Integer> places = new TreeSet<>(right);
        places.addAll(RightLetters.in(written, letters));
        if (!RightLetters.showing(letters, places).contains(null)) {
            places.remove(firstSlip(written, letters));
        }
        boolean dropsDecoys = prompt.level() == SpellingLevel.CHOOSE && misses + 1 == ONE_LETTER_SHOWN;
        return new OpenWord(dropsDecoys ? scrambled(prompt, dice) : tiles, List.copyOf(places), misses + 1);
    }

    /** The places whose letters are shown for her to copy. She still has to put them there. */
    public List<Integer> guided(List<String> letters) {
        return IntStream.range(0, letters.size())
                .filter(place -> !right.contains(place) && !Letters.separates(letters.get(place)))
                .limit(misses >= ALL_LETTERS_SHOWN ? letters.size() : misses >= ONE_LETTER_SHOWN ? 1 : 0)
                .boxed()
                .toList();
    }

    static List<String> scrambled(Prompt prompt, Dice dice) {
        return Scrambler.scramble(prompt.word(), prompt.locale(), text -> false, dice);
    }

    /** "catt" has every letter of "cat". The letter where it first goes wrong is left open, so that there is one to place. */
    private static Integer firstSlip(List<String> written, List<String> letters) {
        List<Integer> places = IntStream.range(0, letters.size())
                .filter(place -> !Letters.separates(letters.get(place)))
                .boxed()
                .toList();
        return places.stream()
                .filter(place -> place >= written.size() || !written.get(place).equals(letters.get(place)))
                .findFirst()
                .orElse(places.get(places.size() - 1));
    }
}
