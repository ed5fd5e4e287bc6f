package dev.recess.games.uno;

import dev.recess.base.Fields;
import dev.recess.game.Bot;
import dev.recess.game.EventList;
import dev.recess.game.Facts;
import dev.recess.game.Game;
import dev.recess.game.GameContext;
import dev.recess.game.Moment;
import dev.recess.game.OwnPlay;
import dev.recess.game.Player;
import dev.recess.game.Result;
import dev.recess.game.Seats;
import dev.recess.game.Standing;
import dev.recess.game.Upgrade;
import dev.recess.games.uno.bots.UnoBots;
import dev.recess.games.uno.rules.Referee;
import dev.recess.games.uno.rules.Scoring;
import dev.recess.games.uno.rules.UnoOptions;
import dev.recess.games.uno.rules.UnoState;
import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.UnoMove;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** UNO for two to five: be the first to play your last card. The rules are set out in {@code docs/uno.md}. */
public final class Uno implements Game<UnoOptions, UnoState, UnoMove> {

    static final Seats SEATS = Seats.party(2, MutableTable.MOST_SEATS);

    @Override
    public String id() {
        return "uno";
    }

    @Override
    public Class<UnoOptions> optionsType() {
        return UnoOptions.class;
    }

    @Override
    public Class<UnoState> stateType() {
        return UnoState.class;
    }

    @Override
    public List<Upgrade> upgrades() {
        return UnoUpgrades.ALL;
    }

    @Override
    public UnoOptions options(Fields fields, GameContext context) {
        return UnoOptions.read(fields);
    }

    @Override
    public Seats seats(UnoOptions options) {
        return SEATS;
    }

    @Override
    public UnoState start(UnoOptions options, List<Player> players, GameContext context, Moment at) {
        MutableTable table = options.deal(players.size(), at.dice());
        return UnoState.dealt(options, table.snapshot(), table.events(), Scoring.carried(options, players), at.now());
    }

    @Override
    public UnoMove move(Fields fields) {
        return UnoMove.read(fields);
    }

    @Override
    public UnoState play(UnoState state, int seat, UnoMove move, Moment at) {
        return Referee.play(state, seat, move, at);
    }

    @Override
    public int turn(UnoState state) {
        return state.moves();
    }

    @Override
    public List<Integer> waitingFor(UnoState state) {
        return state.result() == null ? List.of(state.layout().turn().seat()) : List.of();
    }

    @Override
    public List<UnoMove> moves(UnoState state, int seat) {
        return Referee.moves(state, seat);
    }

    @Override
    public OptionalLong deadline(UnoState state) {
        int seconds = state.options().turnSeconds();
        return seconds == 0 || state.result() != null
                ? OptionalLong.empty()
                : OptionalLong.of(state.since() + seconds * 1_000L);
    }

    @Override
    public OptionalLong alarm(UnoState state) {
        OptionalLong deadline = deadline(state);
        OptionalLong catchable = state.calls().alarm();
        return catchable.orElse(Long.MAX_VALUE) < deadline.orElse(Long.MAX_VALUE) ? catchable : deadline;
    }

    /** Ends the grace for an UNO call, and makes the move that the hint would show for a slow player. */
    @Override
    public UnoState timeUp(UnoState state, Moment at) {
        if (deadline(state).orElse(Long.MAX_VALUE) > at.now()) {
            return state.at(at.now(), List.of());
        }
        int seat = state.layout().turn().seat();
        UnoState late = state.at(at.now(), List.of(Event.Type.TIMEOUT.by(seat)));
        return play(late, seat, UnoBots.suggest(late), at);
    }

    @Override
    public UnoState stop(UnoState state) {
        return state.finished();
    }

    @Override
    public Object view(UnoState state, @Nullable Integer seat) {
        return UnoView.of(state, seat);
    }

    @Override
    public EventList eventList() {
        return UnoView.EVENTS;
    }

    @Override
    public @Nullable Result result(UnoState state) {
        return state.result();
    }

    @Override
    public Standing standing(UnoState state, int seat) {
        return Scoring.standing(state, seat);
    }

    @Override
    public Map<String, Integer> feats(UnoState state, int seat) {
        return state.feats().get(seat).byName();
    }

    /** One for about each time that the play has gone round the table, whoever is ahead. */
    @Override
    public int goalPieces(UnoState state, @Nullable Integer seat, OwnPlay own) {
        return turn(state) / state.scores().size();
    }

    /** In a round that is stopped with all hands alike, nobody is ahead. */
    @Override
    public Facts facts(UnoState state, int seat, OwnPlay own) {
        boolean level = state.layout().counts().stream().distinct().count() == 1;
        return new Facts(true, own.movedLast() && !level, null);
    }

    @Override
    public @Nullable Bot<UnoMove> bot(UnoState state, int seat) {
        return UnoBots.forSeat(state, seat);
    }

    @Override
    public long botWaitsUntil(UnoState state, int seat, long pause) {
        return UnoBots.waitsUntil(state, seat, pause);
    }

    /** The move that the normal bot would make on this turn, unless the host has switched hints off. */
    @Override
    public @Nullable UnoMove hint(UnoState state, int seat) {
        return state.options().hints() && state.waitsFor(seat) ? UnoBots.suggest(state) : null;
    }
}
