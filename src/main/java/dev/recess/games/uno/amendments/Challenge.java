package dev.recess.games.uno.amendments;

import dev.recess.games.uno.table.Card;
import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.Kinds;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Phase;
import dev.recess.games.uno.table.Rulebook;
import dev.recess.games.uno.table.UnoMove;
import dev.recess.games.uno.table.Value;
import java.util.List;

/**
 * Official: a +4 also skips, and may be challenged. If its player held the current colour they draw instead, and the
 * challenger plays on. Otherwise the challenger draws two more.
 */
public final class Challenge extends Amendment {

    private static final int FINE = 2;

    public Challenge(Rulebook delegate) {
        super(delegate);
    }

    /** Whether the seat on turn may challenge. */
    public static boolean open(Phase phase, Card top) {
        return phase == Phase.PENALTY && top.value() == Value.DRAW4;
    }

    @Override
    public boolean costsTurn(Value penalty) {
        return true;
    }

    @Override
    public void demand(MutableTable table) {
        if (table.top().value() == Value.DRAW4) {
            table.setPhase(Phase.PENALTY);
        } else {
            super.demand(table);
        }
    }

    @Override
    public void offer(MutableTable table, List<UnoMove> moves) {
        super.offer(table, moves);
        if (open(table.phase(), table.top())) {
            moves.add(UnoMove.CHALLENGE);
        }
    }

    @Override
    public void make(MutableTable table, UnoMove move) {
        boolean wasBluff = table.bluff();
        // Judged now: by the time of a challenge, a catch may have added cards to that hand.
        table.setBluff(move.plays(Value.DRAW4) && table.hand().holds(Kinds.of(table.color())));
        int accused = table.before(table.seat());
        if (move.type() != UnoMove.Type.CHALLENGE) {
            super.make(table, move);
        } else if (wasBluff) {
            table.emit(Event.Type.CHALLENGE_WON.by(table.seat(), accused));
            table.collect(accused);
        } else {
            table.emit(Event.Type.CHALLENGE_LOST.by(table.seat(), accused));
            table.owe(FINE);
            super.make(table, UnoMove.DRAW);
        }
    }
}
