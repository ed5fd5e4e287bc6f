package dev.recess.games.scramble;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.game.Attempt;
import dev.recess.game.Bot;
import dev.recess.game.Facts;
import dev.recess.game.Game;
import dev.recess.game.GameContext;
import dev.recess.game.Moment;
import dev.recess.game.OptionRange;
import dev.recess.game.OwnPlay;
import dev.recess.game.Player;
import dev.recess.game.Result;
import dev.recess.game.Seats;
import dev.recess.game.Upgrade;
import dev.recess.game.WordTry;
import dev.recess.games.scramble.bots.ChildGuesser;
import dev.recess.games.scramble.rules.Duel;
import dev.recess.games.scramble.rules.Puzzle;
import dev.recess.games.scramble.rules.ScrambleMove;
import dev.recess.games.scramble.rules.ScrambleOptions;
import dev.recess.games.scramble.rules.WordMemory;
import dev.recess.games.scramble.rules.WordPicker;
import dev.recess.games.scramble.rules.WordStock;
import dev.recess.words.Dictionary;
import dev.recess.words.Letters;
import dev.recess.words.Spoilers;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Word scramble as a {@link Game}. The rules themselves are in {@link Duel} and {@link Puzzle}. */
public final class Scramble implements Game<ScrambleOptions, Duel, ScrambleMove> {

    @Override
    public String id() {
        return "scramble";
    }

    @Override
    public Class<ScrambleOptions> optionsType() {
        return ScrambleOptions.class;
    }

    @Override
    public Class<Duel> stateType() {
        return Duel.class;
    }

    @Override
    public List<Upgrade> upgrades() {
        return List.of(
                Upgrade.ofOptions(options -> options.put("hearWord", false).put("keepTiles", false)));
    }

    @Override
    public ScrambleOptions options(Fields fields, GameContext context) {
        return ScrambleOptions.read(fields, context);
    }

    @Override
    public Map<String, OptionRange> optionRanges() {
        return Map.of("rounds", ScrambleOptions.ROUNDS, "guesses", ScrambleOptions.GUESSES);
    }

    @Override
    public Seats seats(ScrambleOptions options) {
        return Seats.DUEL;
    }

    @Override
    public @Nullable String wordList(ScrambleOptions options) {
        return options.typed() ? null : options.words();
    }

    @Override
    public ScrambleOptions fallback(ScrambleOptions options) {
        return options.typed() ? options : options.withStarterList();
    }

    @Override
    public ScrambleOptions refreshed(ScrambleOptions options, GameContext context) {
        return options.typed() ? options : options.with(options.list(context));
    }

    @Override
    public Duel start(ScrambleOptions options, List<Player> players, GameContext context, Moment at) {
        options.dictionaries().forEach(Dictionary::load);
        List<WordMemory> memories =
                players.stream().map(player -> WordMemory.read(player.note())).toList();
        WordStock stock = new WordPicker(options.list(context), options, memories)
                .deal(at.dice())
                .offerFor(1, List.of(), options.locale());
        boolean sharesGuesses = options.typed() || !context.classroom();
        return new Duel(options, sharesGuesses, memories, stock, List.of(), null, 0, false);
    }

    @Override
    public ScrambleMove move(Fields fields) {
        return ScrambleMove.read(fields);
    }

    @Override
    public Duel play(Duel duel, int seat, ScrambleMove move, Moment at) {
        Puzzle puzzle = duel.puzzle();
        if (puzzle == null && move.type() == ScrambleMove.Type.WORD) {
            return duel.set(move, at.dice());
        }
        if (puzzle != null && move.type() == ScrambleMove.Type.GUESS) {
            return duel.guess(puzzle, move);
        }
        if (puzzle != null && move.type() == ScrambleMove.Type.GIVE_UP) {
            return duel.giveUp(puzzle);
        }
        throw new Refusal(
                ErrorCode.ILLEGAL_MOVE, puzzle == null ? "scramble.refusal.set-now" : "scramble.refusal.guess-now");
    }

    /** The deal loads the dictionaries, but a duel can come from before a restart or from another node. */
    @Override
    public boolean slow(ScrambleOptions options) {
        return !options.dictionaries().stream().allMatch(Dictionary::loaded);
    }

    @Override
    public boolean givesAway(Duel duel, int seat, String name) {
        return duel.secretsOf(seat).stream().anyMatch(word -> Spoilers.spoils(name, word));
    }

    @Override
    public int turn(Duel duel) {
        return duel.turn();
    }

    @Override
    public List<Integer> waitingFor(Duel duel) {
        return duel.finished() ? List.of() : List.of(duel.actor());
    }

    @Override
    public List<ScrambleMove> moves(Duel duel, int seat) {
        if (!waitingFor(duel).contains(seat)) {
            return List.of();
        }
        if (duel.puzzle() != null) {
            return List.of(ScrambleMove.guess(null));
        }
        return duel.options().typed()
                ? List.of(ScrambleMove.word(null))
                : duel.stock().offers().stream()
                        .map(card -> ScrambleMove.word(card.word()))
                        .toList();
    }

    @Override
    public Duel stop(Duel duel) {
        return duel.stop();
    }

    @Override
    public Object view(Duel duel, @Nullable Integer seat) {
        return ScrambleView.of(duel, seat);
    }

    @Override
    public @Nullable Result result(Duel duel) {
        if (!duel.finished()) {
            return null;
        }
        List<Integer> solved =
                List.of(duel.words(0, true).size(), duel.words(1, true).size());
        return duel.played().isEmpty() ? Result.undecided(solved) : Result.highestOf(solved);
    }

    @Override
    public @Nullable WordTry tried(Duel before, ScrambleMove move, Duel after) {
        Puzzle puzzle = before.puzzle();
        if (puzzle == null) {
            return null;
        }
        Attempt.Outcome outcome = after.puzzle() != null
                ? Attempt.Outcome.UNFINISHED
                : after.played().get(before.played().size()).solved() ? Attempt.Outcome.SOLVED : Attempt.Outcome.MISSED;
        ScrambleOptions options = before.options();
        Attempt.Source list =
                options.listName() == null ? null : new Attempt.Source(options.words(), options.listName());
        return new WordTry(
                before.number(),
                puzzle.card().word(),
                list,
                move.word() == null ? null : Letters.tidy(move.word()),
                outcome);
    }

    /** Only choosing the first word is no game yet. */
    @Override
    public Facts facts(Duel duel, int seat, OwnPlay own) {
        int ownPoints = (int) own.words().stream()
                .filter(word -> word.outcome() == Attempt.Outcome.SOLVED)
                .count();
        return new Facts(
                !duel.played().isEmpty() || !own.words().isEmpty(),
                Facts.winsAlone(
                        duel.words(seat, true).size(),
                        ownPoints,
                        duel.words(1 - seat, true).size()),
                duel.memories().get(seat).learntFrom(duel, seat, own.words()).note());
    }

    @Override
    public Map<String, Integer> feats(Duel duel, int seat) {
        return Map.of("words-solved", duel.words(seat, true).size());
    }

    @Override
    public String remember(@Nullable String earlier, String later) {
        return WordMemory.read(earlier).then(WordMemory.Update.read(later)).note();
    }

    @Override
    public @Nullable Bot<ScrambleMove> bot(Duel duel, int seat) {
        if (!waitingFor(duel).contains(seat)) {
            return null;
        }
        Puzzle puzzle = duel.puzzle();
        if (puzzle == null) {
            // The offers are shuffled already, except that a word that is due to come back is first.
            ScrambleMove first = ScrambleMove.word(duel.stock().offers().get(0).word());
            return (dice, hurry) -> first;
        }
        List<String> misses = puzzle.misses().stream().map(Puzzle.Miss::word).toList();
        return new ChildGuesser(
                puzzle.tiles(), misses, duel.options().locale(), duel.options().dictionaries());
    }
}
