package dev.recess.games.rps;

import dev.recess.base.Fields;
import dev.recess.game.Bot;
import dev.recess.game.Dice;
import dev.recess.game.EventList;
import dev.recess.game.Facts;
import dev.recess.game.Game;
import dev.recess.game.GameContext;
import dev.recess.game.Moment;
import dev.recess.game.OptionRange;
import dev.recess.game.OwnPlay;
import dev.recess.game.Player;
import dev.recess.game.Result;
import dev.recess.game.Seats;
import dev.recess.games.rps.bots.Ladder;
import dev.recess.games.rps.bots.Master;
import dev.recess.games.rps.rules.Hand;
import dev.recess.games.rps.rules.Opponent;
import dev.recess.games.rps.rules.RpsMove;
import dev.recess.games.rps.rules.RpsOptions;
import dev.recess.games.rps.rules.Sealer;
import dev.recess.games.rps.rules.Throw;
import dev.recess.games.rps.rules.ThrowHistory;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Rock, paper, scissors. Both hands are chosen in secret and revealed together; a tie scores nothing, and the first to
 * the agreed number of wins takes the match. The computer always chooses first and shows a seal of its hand. Whoever
 * lets the countdown run out loses that throw, and after two such misses in a row the match waits for them.
 */
public final class Rps implements Game<RpsOptions, RpsState, RpsMove> {

    private final Master master = new Master();

    @Override
    public String id() {
        return "rps";
    }

    @Override
    public Class<RpsOptions> optionsType() {
        return RpsOptions.class;
    }

    @Override
    public Class<RpsState> stateType() {
        return RpsState.class;
    }

    @Override
    public RpsOptions options(Fields fields, GameContext context) {
        return RpsOptions.read(fields);
    }

    @Override
    public Map<String, OptionRange> optionRanges() {
        return Map.of("wins", RpsOptions.WINS);
    }

    @Override
    public Seats seats(RpsOptions options) {
        return options.againstComputer() ? Seats.AGAINST_COMPUTER : Seats.DUEL;
    }

    @Override
    public RpsState start(RpsOptions options, List<Player> players, GameContext context, Moment at) {
        RpsNote note = options.againstComputer() ? RpsNote.read(players.get(0).note()) : RpsNote.NEWCOMER;
        Ladder ladder = options.opponent() == Opponent.PATTERN ? Ladder.from(note.rung(), at.dice()) : null;
        RpsState match = new RpsState(
                options,
                List.of(0, 0),
                0,
                ThrowHistory.EMPTY,
                Throw.NOTHING,
                at.now(),
                Sealer.roll(at.dice()),
                note,
                ladder,
                false);
        return withComputersPick(match, at.dice());
    }

    @Override
    public RpsMove move(Fields fields) {
        return RpsMove.read(fields);
    }

    @Override
    public RpsState play(RpsState match, int seat, RpsMove move, Moment at) {
        RpsState chosen = match.with(match.hidden().with(seat, move.hand()));
        return chosen.hidden().complete() ? reveal(chosen, at) : chosen;
    }

    /** The master's model has to be rebuilt from the whole history when it is not in the cache. */
    @Override
    public boolean slow(RpsOptions options) {
        return options.opponent() == Opponent.MASTER;
    }

    @Override
    public int turn(RpsState match) {
        return match.played();
    }

    @Override
    public List<Integer> waitingFor(RpsState match) {
        return match.waitingFor();
    }

    @Override
    public List<RpsMove> moves(RpsState match, int seat) {
        return match.waitingFor().contains(seat) ? RpsMove.ALL : List.of();
    }

    @Override
    public OptionalLong deadline(RpsState match) {
        int seconds = match.options().countdown();
        return seconds == 0 || match.over() || match.resting()
                ? OptionalLong.empty()
                : OptionalLong.of(match.since() + seconds * 1_000L);
    }

    @Override
    public RpsState timeUp(RpsState match, Moment at) {
        return reveal(match, at);
    }

    @Override
    public RpsState stop(RpsState match) {
        return match.stop();
    }

    @Override
    public Object view(RpsState match, @Nullable Integer seat) {
        return RpsView.of(match, seat);
    }

    @Override
    public EventList eventList() {
        return RpsView.HISTORY;
    }

    @Override
    public @Nullable Result result(RpsState match) {
        if (!match.over()) {
            return null;
        }
        return match.played() == 0 ? Result.undecided(match.scores()) : Result.highestOf(match.scores());
    }

    @Override
    public Facts facts(RpsState match, int seat, OwnPlay own) {
        OwnThrows thrown = new OwnThrows(match, seat, own.playedFor());
        RpsNote note = switch (match.options().opponent()) {
            case PATTERN -> new RpsNote(thrown.rung(), ThrowHistory.EMPTY);
            case MASTER -> RpsNote.NEWCOMER.having(thrown.history());
            case RANDOM, PERSON -> null;
        };
        return new Facts(
                true,
                Facts.winsAlone(
                        match.scores().get(seat),
                        thrown.points(),
                        match.scores().get(1 - seat)),
                note == null ? null : note.text());
    }

    @Override
    public Map<String, Integer> feats(RpsState match, int seat) {
        return Map.of("throws-won", match.scores().get(seat));
    }

    /** One for each throw won. */
    @Override
    public int goalPieces(RpsState match, @Nullable Integer seat, OwnPlay own) {
        return seat == null ? 0 : match.scores().get(seat);
    }

    @Override
    public String remember(@Nullable String earlier, String later) {
        return RpsNote.read(earlier).then(RpsNote.read(later)).text();
    }

    @Override
    public @Nullable Bot<RpsMove> bot(RpsState match, int seat) {
        return match.waitingFor().contains(seat) ? (dice, hurry) -> RpsMove.of(Hand.random(dice)) : null;
    }

    @Override
    public @Nullable Object hint(RpsState match, int seat) {
        Ladder ladder = match.ladder();
        return ladder != null && match.waitingFor().contains(seat) ? ladder.hint(match.history()) : null;
    }

    private RpsState reveal(RpsState match, Moment at) {
        RpsState next = match.revealed(at.now());
        Ladder ladder = next.ladder();
        if (ladder != null) {
            next = next.with(ladder.after(next.history(), next.played(), next.options(), at.dice()));
        }
        return next.over() ? next : withComputersPick(next, at.dice());
    }

    private RpsState withComputersPick(RpsState match, Dice dice) {
        Hand pick = switch (match.options().opponent()) {
            case PATTERN -> Objects.requireNonNull(match.ladder()).pick(match.history(), dice);
            case RANDOM -> Hand.random(dice);
            case MASTER -> master.pick(match.note().seen().then(match.history()), dice);
            case PERSON -> null;
        };
        return match.with(new Throw(null, pick));
    }
}
