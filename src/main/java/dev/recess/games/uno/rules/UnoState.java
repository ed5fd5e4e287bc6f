package dev.recess.games.uno.rules;

import dev.recess.game.Result;
import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.TableSnapshot;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One round, secrets included.
 *
 * @param moves how many moves have been made on turn, which is also the turn counter
 * @param since when the seat on turn began to decide
 * @param scores each seat's score before this round
 */
public record UnoState(
        UnoOptions options,
        TableSnapshot layout,
        int moves,
        long since,
        Calls calls,
        EventLog history,
        List<Integer> scores,
        @Nullable Result result) {

    /** The rules allow an endless round, so it is cut short. */
    static final int MOST_MOVES = 1_000;

    public boolean waitsFor(int seat) {
        return result == null && layout.turn().seat() == seat;
    }

    public MutableTable mutableTable(RandomGenerator random) {
        return MutableTable.restore(layout, options.rulebook(), random);
    }

    /** After a move by the seat on turn. */
    UnoState moved(TableSnapshot next, List<Event> events, Calls owing, long now) {
        UnoState state = new UnoState(options, next, moves + 1, now, owing, history.plus(events), scores, null);
        return next.count(layout.turn().seat()) == 0 || state.moves >= MOST_MOVES ? state.finished() : state;
    }

    /** After something that leaves the turn where it is. */
    public UnoState interrupted(TableSnapshot next, List<Event> events, Calls owing) {
        return new UnoState(options, next, moves, since, owing, history.plus(events), scores, null);
    }

    public UnoState finished() {
        return new UnoState(
                options,
                layout,
                moves,
                since,
                Calls.NONE,
                history,
                scores,
                Scoring.result(options.rules(), layout, scores));
    }
}
