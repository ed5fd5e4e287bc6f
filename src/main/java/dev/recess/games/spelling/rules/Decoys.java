package dev.recess.games.spelling.rules;

import dev.recess.game.Dice;
import dev.recess.words.Letters;
import dev.recess.words.RudeWords;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The wrong letters that the level {@code choose} adds to a word's tiles. */
final class Decoys {

    /** Letters that children mix up, because they look or sound alike. The groups are model-made. */
    private static final List<String> ALIKE = List.of(
            "bd", "bp", "pq", "dt", "mn", "ck", "cs", "sz", "gj", "fv", "vw", "iy", "ae", "ei", "ou", "au", "sß");

    private static final int COUNT = 3;
    private static final int MOST_TRIES = 50;

    private Decoys() {}

    /** The word's tiles and three others, in an order in which neither the word nor anything rude can be read. */
    static List<String> mixedInto(List<String> scrambled, Prompt prompt, List<String> alphabet, Dice dice) {
        String answer = String.join("", prompt.letters());
        return Stream.generate(() -> dice.shuffled(Stream.concat(scrambled.stream(), pick(scrambled, alphabet, dice))
                        .toList()))
                .limit(MOST_TRIES)
                .filter(tiles -> !String.join("", tiles).contains(answer))
                .filter(tiles -> !RudeWords.inScramble(String.join("", tiles)))
                .findFirst()
                .orElse(scrambled);
    }

    private static Stream<String> pick(List<String> letters, List<String> alphabet, Dice dice) {
        return dice.shuffled(alphabet).stream()
                .filter(other -> !letters.contains(other) && !Letters.separates(other))
                .sorted(Comparator.comparing(other -> letters.stream().noneMatch(letter -> alike(letter, other))))
                .limit(COUNT);
    }

    /** The same letter under another accent counts only for a letter that has one: "é" suggests "e" and "è". */
    private static boolean alike(String letter, String other) {
        String bare = Letters.bare(letter);
        return (!bare.equals(letter) && bare.equals(Letters.bare(other)))
                || ALIKE.stream().anyMatch(group -> group.contains(letter) && group.contains(other));
    }
}
