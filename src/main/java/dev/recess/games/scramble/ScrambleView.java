package dev.recess.games.scramble;

import dev.recess.games.scramble.rules.Duel;
import dev.recess.games.scramble.rules.HintTime;
import dev.recess.games.scramble.rules.PlayedWord;
import dev.recess.games.scramble.rules.Puzzle;
import dev.recess.games.scramble.rules.ScrambleOptions;
import dev.recess.games.scramble.rules.WordCard;
import dev.recess.words.Clues;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A duel as one viewer may know it. The secret word is in nobody's view, since the guesser may sit beside the setter.
 *
 * @param number which word this is, from 1 to {@code length}
 * @param say the secret word after all, for the guesser alone, where the host lets her hear it
 * @param kept for the guesser, where right tiles stay: the word's places, with those tiles
 * @param offers what the setter may pick from; empty for everyone else
 * @param misses wrong guesses at this word, as far as this viewer may read them
 * @param words every word, once the duel is over
 */
record ScrambleView(
        int setter,
        int guesser,
        @Nullable List<String> tiles,
        int guessesLeft,
        @Nullable Revealed previous,
        int number,
        int length,
        @Nullable String hint,
        @Nullable String say,
        @Nullable List<@Nullable String> kept,
        List<Offer> offers,
        List<String> misses,
        @Nullable List<Revealed> words) {

    record Offer(String word, @Nullable String hint) {}

    record Revealed(
            String word,
            boolean solved,
            int guesser,
            @Nullable String hint) {

        static Revealed of(PlayedWord played) {
            WordCard card = played.card();
            return new Revealed(card.word(), played.solved(), played.guesser(), card.hint());
        }
    }

    static ScrambleView of(Duel duel, @Nullable Integer seat) {
        Puzzle puzzle = duel.puzzle();
        List<PlayedWord> played = duel.played();
        Puzzle own = seat != null && seat == duel.guesser() ? puzzle : null;
        ScrambleOptions options = duel.options();
        return new ScrambleView(
                duel.setter(),
                duel.guesser(),
                puzzle == null ? null : puzzle.tiles(),
                duel.options().guesses() - (puzzle == null ? 0 : puzzle.misses().size()),
                played.isEmpty() ? null : Revealed.of(played.get(played.size() - 1)),
                duel.number(),
                duel.length(),
                puzzle == null ? null : clue(puzzle, duel.options().hints()),
                own != null && options.hearWord() ? own.card().word() : null,
                own != null && options.keepTiles() ? own.rightTiles(options.locale()) : null,
                seat != null && seat == duel.setter() ? offers(duel) : List.of(),
                puzzle == null || seat == null ? List.of() : misses(puzzle, seat == duel.guesser()),
                duel.finished() ? played.stream().map(Revealed::of).toList() : null);
    }

    private static @Nullable String clue(Puzzle puzzle, HintTime time) {
        String clue = puzzle.card().hint();
        return clue != null && time.shows(puzzle.misses().size())
                ? Clues.blank(clue, puzzle.card().word())
                : null;
    }

    private static List<Offer> offers(Duel duel) {
        if (duel.finished() || duel.puzzle() != null || duel.options().typed()) {
            return List.of();
        }
        return duel.stock().offers().stream()
                .map(card -> new Offer(card.word(), card.hint()))
                .toList();
    }

    private static List<String> misses(Puzzle puzzle, boolean own) {
        return puzzle.misses().stream()
                .filter(miss -> own || miss.shared())
                .map(Puzzle.Miss::word)
                .toList();
    }
}
