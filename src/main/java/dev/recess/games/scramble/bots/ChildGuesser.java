package dev.recess.games.scramble.bots;

import dev.recess.game.Bot;
import dev.recess.game.Dice;
import dev.recess.game.WordList;
import dev.recess.games.scramble.rules.ScrambleMove;
import dev.recess.words.BuiltInLists;
import dev.recess.words.Dictionary;
import dev.recess.words.Letters;
import dev.recess.words.RudeWords;
import dev.recess.words.Scrambler;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Guesses from the tiles alone, as a child does: now and then it spots a word that it knows, more often a short one,
 * and otherwise it just moves the tiles about.
 */
public record ChildGuesser(List<String> tiles, List<String> misses, Locale language, List<Dictionary> dictionaries)
        implements Bot<ScrambleMove> {

    private static final double BEST_CHANCE = 0.36;
    private static final double LOST_PER_TILE = 0.02;
    private static final double WORST_CHANCE = 0.1;
    private static final int SHUFFLES = 12;

    @Override
    public ScrambleMove choose(Dice dice, boolean hurry) {
        String row = String.join("", tiles);
        List<String> known = dice.shuffled(knownWords(row));
        List<String> shuffles = Stream.generate(() -> String.join("", Scrambler.shuffle(tiles, dice)))
                .limit(SHUFFLES)
                .filter(order -> !known.contains(order) && !RudeWords.inScramble(order))
                .toList();
        boolean spots = dice.nextDouble() < Math.max(WORST_CHANCE, BEST_CHANCE - LOST_PER_TILE * tiles.size());
        List<String> tries = Stream.of(spots ? known : List.<String>of(), shuffles, known)
                .flatMap(List::stream)
                .toList();
        return new ScrambleMove(ScrambleMove.Type.GUESS, lastResort(row), false, tries);
    }

    private List<String> knownWords(String row) {
        int[] letters = row.chars().sorted().toArray();
        Stream<String> learnt = BuiltInLists.all().stream()
                .flatMap(list -> list.entries().stream())
                .map(WordList.Entry::word)
                .map(word -> word.toLowerCase(language))
                .filter(word -> word.length() == letters.length
                        && Arrays.equals(word.chars().sorted().toArray(), letters));
        return Stream.concat(dictionaries.stream().flatMap(dictionary -> dictionary.anagrams(row).stream()), learnt)
                .distinct()
                .filter(word -> !RudeWords.inWord(word, language))
                .toList();
    }

    /** A guess that is too long to be the word and has not been made before, so it always counts. */
    private String lastResort(String row) {
        String letter = tiles.stream()
                .filter(tile -> !Letters.separates(tile))
                .findFirst()
                .orElseThrow();
        return Stream.iterate(row + letter, guess -> guess + letter)
                .filter(guess -> misses.stream().noneMatch(miss -> Letters.spells(miss, guess, language)))
                .findFirst()
                .orElseThrow();
    }
}
