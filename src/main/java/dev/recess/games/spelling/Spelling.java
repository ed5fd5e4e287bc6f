package dev.recess.games.spelling;

import dev.recess.base.Fields;
import dev.recess.game.Attempt;
import dev.recess.game.Bot;
import dev.recess.game.Facts;
import dev.recess.game.Game;
import dev.recess.game.GameContext;
import dev.recess.game.Moment;
import dev.recess.game.OptionRange;
import dev.recess.game.OwnPlay;
import dev.recess.game.PacedGame;
import dev.recess.game.Player;
import dev.recess.game.Result;
import dev.recess.game.Seats;
import dev.recess.game.WordTry;
import dev.recess.games.spelling.rules.Prompt;
import dev.recess.games.spelling.rules.Sitting;
import dev.recess.games.spelling.rules.SpellingMove;
import dev.recess.games.spelling.rules.SpellingOptions;
import dev.recess.words.Letters;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Spelling as a {@link Game}. The rules themselves are in {@link Sitting} and {@link OpenWord}. */
public final class Spelling implements Game<SpellingOptions, Sitting, SpellingMove> {

    /** A word can be tried without end, so the record needs a bound. By then she is copying it. */
    private static final int MOST_RECORDED_MISSES = 10;

    private static final PacedSpelling PACED = new PacedSpelling();

    @Override
    public String id() {
        return "spelling";
    }

    @Override
    public PacedGame<?, ?, ?> paced() {
        return PACED;
    }

    @Override
    public Class<SpellingOptions> optionsType() {
        return SpellingOptions.class;
    }

    @Override
    public Class<Sitting> stateType() {
        return Sitting.class;
    }

    @Override
    public SpellingOptions options(Fields fields, GameContext context) {
        return SpellingOptions.read(fields, context);
    }

    @Override
    public Map<String, OptionRange> optionRanges() {
        return Map.of("length", SpellingOptions.LENGTH);
    }

    @Override
    public Seats seats(SpellingOptions options) {
        return Seats.ALONE;
    }

    @Override
    public String wordList(SpellingOptions options) {
        return options.words();
    }

    @Override
    public SpellingOptions fallback(SpellingOptions options) {
        return options.withStarterList();
    }

    @Override
    public SpellingOptions refreshed(SpellingOptions options, GameContext context) {
        return options.refreshed(context);
    }

    @Override
    public boolean usesMetWords() {
        return true;
    }

    @Override
    public Sitting start(SpellingOptions options, List<Player> players, GameContext context, Moment at) {
        return Sitting.deal(options, players.get(0).words(), context, at.dice());
    }

    @Override
    public SpellingMove move(Fields fields) {
        return SpellingMove.read(fields);
    }

    @Override
    public Sitting play(Sitting sitting, int seat, SpellingMove move, Moment at) {
        return sitting.spell(move.text(), at.dice());
    }

    @Override
    public int turn(Sitting sitting) {
        return sitting.turn();
    }

    @Override
    public List<Integer> waitingFor(Sitting sitting) {
        return sitting.finished() ? List.of() : List.of(0);
    }

    @Override
    public List<SpellingMove> moves(Sitting sitting, int seat) {
        return sitting.finished() ? List.of() : List.of(SpellingMove.spell(null));
    }

    @Override
    public Sitting stop(Sitting sitting) {
        return sitting.stop();
    }

    @Override
    public Object view(Sitting sitting, @Nullable Integer seat) {
        return SpellingView.of(sitting, seat);
    }

    /** There is no losing. */
    @Override
    public @Nullable Result result(Sitting sitting) {
        if (!sitting.finished()) {
            return null;
        }
        List<Integer> built = List.of(sitting.built());
        return sitting.turn() == 0 ? Result.undecided(built) : Result.highestOf(built);
    }

    @Override
    public @Nullable WordTry tried(Sitting before, SpellingMove move, Sitting after) {
        boolean built = after.misses().size() > before.misses().size();
        if (!built && Objects.requireNonNull(before.open()).misses() >= MOST_RECORDED_MISSES) {
            return null;
        }
        Prompt prompt = before.prompt();
        return new WordTry(
                before.number(),
                prompt.word(),
                prompt.list(),
                Letters.tidy(move.text()),
                built ? Attempt.Outcome.SOLVED : Attempt.Outcome.UNFINISHED);
    }

    /** A sitting that cannot be lost is no win for the tally or the podium. */
    @Override
    public Facts facts(Sitting sitting, int seat, OwnPlay own) {
        return new Facts(true, false, null);
    }

    /** It has been told the word, as the player has. So a host's {@code play-for} takes a child past one word. */
    @Override
    public @Nullable Bot<SpellingMove> bot(Sitting sitting, int seat) {
        return sitting.finished()
                ? null
                : (dice, hurry) -> SpellingMove.spell(sitting.prompt().word());
    }
}
