package dev.recess.games.scramble.rules;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.game.Dice;
import dev.recess.words.Letters;
import dev.recess.words.Playable;
import dev.recess.words.RudeWords;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The whole state of a duel, and the rules of setting and guessing.
 *
 * @param sharesGuesses whether the setter may read what the guesser types
 * @param memories what each seat brought from earlier duels
 * @param puzzle null while the setter chooses
 */
public record Duel(
        ScrambleOptions options,
        boolean sharesGuesses,
        List<WordMemory> memories,
        WordStock stock,
        List<PlayedWord> played,
        @Nullable Puzzle puzzle,
        int turn,
        boolean finished) {

    public int setter() {
        return (number() - 1) % 2;
    }

    public int guesser() {
        return 1 - setter();
    }

    /** Whose move it is. */
    public int actor() {
        return puzzle == null ? setter() : guesser();
    }

    /** Which word is being set or guessed, from 1. It stays at the last one when the duel is over. */
    public int number() {
        return Math.min(played.size() + 1, length());
    }

    public int length() {
        return 2 * options.rounds();
    }

    public List<String> words(int guesser, boolean solved) {
        return played.stream()
                .filter(word -> word.guesser() == guesser && word.solved() == solved)
                .map(word -> word.card().word())
                .toList();
    }

    /** The words that this seat knows and the guesser must not: the open one, or those on offer. */
    public List<String> secretsOf(int seat) {
        if (finished || seat != setter()) {
            return List.of();
        }
        if (puzzle != null) {
            return List.of(puzzle.card().word());
        }
        return options.typed()
                ? List.of()
                : stock.offers().stream().map(WordCard::word).toList();
    }

    public Duel set(ScrambleMove move, Dice dice) {
        WordCard card = options.typed() ? typedCard(move) : offeredCard(move);
        return next(stock, played, Puzzle.of(card, options, dice));
    }

    public Duel guess(Puzzle open, ScrambleMove move) {
        Optional<String> computers = move.firstTries().stream()
                .filter(word -> open.free(word, options) == null)
                .findFirst();
        String guess = computers.orElse(move.text());
        throwIfAny(open.free(guess, options));
        boolean solved = open.solvedBy(guess, options.locale());
        if (solved || open.misses().size() + 1 == options.guesses()) {
            return reveal(new PlayedWord(open.card(), guesser(), solved));
        }
        boolean shared = (sharesGuesses || computers.isPresent()) && !RudeWords.inWord(guess, options.locale());
        return next(stock, played, open.with(new Puzzle.Miss(Letters.tidy(guess), shared)));
    }

    public Duel giveUp(Puzzle open) {
        return reveal(new PlayedWord(open.card(), guesser(), false));
    }

    /** A word that is still being guessed counts for nobody, and stays secret. */
    public Duel stop() {
        return new Duel(options, sharesGuesses, memories, stock, played, null, turn, true);
    }

    private Duel reveal(PlayedWord word) {
        List<PlayedWord> all = Stream.concat(played.stream(), Stream.of(word)).toList();
        return next(stock.offerFor(setter(), all, options.locale()), all, null);
    }

    private Duel next(WordStock cards, List<PlayedWord> words, @Nullable Puzzle open) {
        return new Duel(options, sharesGuesses, memories, cards, words, open, turn + 1, words.size() == length());
    }

    private WordCard typedCard(ScrambleMove move) {
        Locale language = options.locale();
        throwIfAny(Playable.problem(move.text(), language));
        if (played.stream()
                .anyMatch(word -> Letters.spells(move.text(), word.card().word(), language))) {
            throw new Refusal(ErrorCode.INVALID_WORD, "scramble.refusal.used");
        }
        if (move.warn() && options.unknown(move.text())) {
            throw new Refusal(ErrorCode.INVALID_WORD, "scramble.refusal.unknown").with("unknown", true);
        }
        // The computer sets an offered word, which brings its picture along.
        return onOffer(move.text()).orElseGet(() -> WordCard.typed(Letters.tidy(move.text())));
    }

    private WordCard offeredCard(ScrambleMove move) {
        return onOffer(move.text())
                .orElseThrow(() -> new Refusal(ErrorCode.INVALID_WORD, "scramble.refusal.not-offered"));
    }

    private Optional<WordCard> onOffer(String word) {
        Stream<WordCard> exact =
                stock.offers().stream().filter(card -> card.word().equals(word));
        Stream<WordCard> alike =
                stock.offers().stream().filter(card -> Letters.spells(word, card.word(), options.locale()));
        return Stream.concat(exact, alike).findFirst();
    }

    private static void throwIfAny(@Nullable Refusal refusal) {
        if (refusal != null) {
            throw refusal;
        }
    }
}
