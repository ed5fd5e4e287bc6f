package dev.recess.games.scramble.rules;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.game.Dice;
import dev.recess.words.Letters;
import dev.recess.words.Playable;
import dev.recess.words.RightLetters;
import dev.recess.words.Scrambler;
import dev.recess.words.Spellings;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The word that is being guessed. */
public record Puzzle(WordCard card, List<String> tiles, List<Miss> misses) {

    /**
     * A wrong guess.
     *
     * @param shared whether the setter may read it
     */
    public record Miss(String word, boolean shared) {}

    static Puzzle of(WordCard card, ScrambleOptions options, Dice dice) {
        List<String> tiles = Scrambler.scramble(card.word(), options.locale(), text -> real(text, card, options), dice);
        return new Puzzle(card, tiles, List.of());
    }

    boolean solvedBy(String guess, Locale language) {
        return Letters.spells(guess, card.word(), language);
    }

    /** Why a guess costs nothing, or null if it counts. */
    @Nullable
    Refusal free(String guess, ScrambleOptions options) {
        Locale language = options.locale();
        Refusal notLetters = Playable.notLetters(guess);
        if (notLetters != null || solvedBy(guess, language)) {
            return notLetters;
        }
        String key = Letters.key(guess, language);
        if (misses.stream().anyMatch(miss -> Letters.key(miss.word(), language).equals(key))) {
            return new Refusal(ErrorCode.INVALID_WORD, "scramble.refusal.repeated");
        }
        if (Spellings.sameButForAccents(guess, card.word(), language)) {
            return new Refusal(ErrorCode.INVALID_WORD, "scramble.refusal.accent");
        }
        if (Spellings.sameButForKeyboard(guess, card.word(), language)
                || options.dictionaries().stream().anyMatch(dictionary -> dictionary.variants(guess, card.word()))) {
            return new Refusal(ErrorCode.INVALID_WORD, "scramble.refusal.other-spelling");
        }
        if (Letters.anagrams(guess, card.word(), language) && real(guess, card, options)) {
            return new Refusal(ErrorCode.INVALID_WORD, "scramble.refusal.other-word");
        }
        return null;
    }

    /** The word's places, with the letters that one of the misses had right. */
    public List<@Nullable String> rightTiles(Locale language) {
        List<String> word = Letters.tiles(card.word(), language);
        List<Integer> places = misses.stream()
                .flatMap(miss -> RightLetters.in(Letters.tiles(miss.word(), language), word).stream())
                .toList();
        return RightLetters.showing(word, places);
    }

    Puzzle with(Miss miss) {
        return new Puzzle(
                card, tiles, Stream.concat(misses.stream(), Stream.of(miss)).toList());
    }

    private static boolean real(String text, WordCard card, ScrambleOptions options) {
        return card.twins().stream().anyMatch(twin -> Letters.spells(text, twin, options.locale()))
                || options.dictionaries().stream().anyMatch(dictionary -> dictionary.knows(text));
    }
}
