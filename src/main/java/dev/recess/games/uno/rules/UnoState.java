package dev.recess.games.uno.rules;

import dev.recess.game.Moment;
import dev.recess.game.Result;
import dev.recess.game.Standing;
import dev.recess.games.uno.table.Calls;
import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.TableSnapshot;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One round, secrets included.
 *
 * @param moves how many decisions have been ended by a move, which is also the turn counter
 * @param since when the seat on turn began to decide
 * @param scores each seat's score before this round
 * @param sheet each seat's {@link Standing#sheet} before this round
 */
public record UnoState(
        UnoOptions options,
        TableSnapshot layout,
        int moves,
        long since,
        Calls calls,
        EventLog history,
        List<Integer> scores,
        List<List<Integer>> sheet,
        List<Feats> feats,
        @Nullable Result result) {

    /** The rules allow an endless round, so it is cut short. */
    static final int MOST_MOVES = 1_000;

    /** @param events what turning the first card has caused */
    public static UnoState dealt(
            UnoOptions options, TableSnapshot layout, List<Event> events, List<Standing> standings, long now) {
        return new UnoState(
                options,
                layout,
                0,
                now,
                Calls.NONE,
                EventLog.EMPTY.plus(events),
                standings.stream().map(Standing::score).toList(),
                standings.stream().map(Standing::sheet).toList(),
                Feats.after(Collections.nCopies(layout.seats(), Feats.NONE), events),
                null);
    }

    public boolean waitsFor(int seat) {
        return result == null && layout.turn().seat() == seat;
    }

    /** The table as it was left by the last step. */
    public MutableTable mutableTable(RandomGenerator random) {
        return MutableTable.restore(layout, calls, since, options.rulebook(), random);
    }

    /** The table for a move at this moment. */
    MutableTable mutableTable(Moment at) {
        return MutableTable.restore(layout, calls.at(at.now()), at.now(), options.rulebook(), at.dice());
    }

    /** After a seat's move that has ended the decision. */
    UnoState moved(int seat, MutableTable table) {
        UnoState state = next(table.snapshot(), moves + 1, table.now(), table.calls(), table.events());
        return table.hand(seat).empty() || state.moves >= MOST_MOVES ? state.finished() : state;
    }

    /** After a move that leaves the turn where it is. */
    UnoState interruptedBy(MutableTable table) {
        return next(table.snapshot(), moves, since, table.calls(), table.events());
    }

    /** After time has passed, and these events with it. */
    public UnoState at(long now, List<Event> events) {
        return next(layout, moves, since, calls.at(now), events);
    }

    public UnoState finished() {
        return new UnoState(
                options, layout, moves, since, Calls.NONE, history, scores, sheet, feats, Scoring.result(this));
    }

    private UnoState next(TableSnapshot cards, int turn, long start, Calls owing, List<Event> events) {
        return new UnoState(
                options,
                cards,
                turn,
                start,
                owing,
                history.plus(events),
                scores,
                sheet,
                Feats.after(feats, events),
                null);
    }
}
