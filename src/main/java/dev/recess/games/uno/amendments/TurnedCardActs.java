package dev.recess.games.uno.amendments;

import dev.recess.games.uno.table.Color;
import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.Kinds;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Phase;
import dev.recess.games.uno.table.Rulebook;
import dev.recess.games.uno.table.UnoMove;
import dev.recess.games.uno.table.Value;
import java.util.List;

/** Official: a turned action card takes effect, a Color Change lets the first player pick, and a +4 goes back. */
public final class TurnedCardActs extends Amendment {

    public TurnedCardActs(Rulebook delegate) {
        super(delegate);
    }

    @Override
    public void open(MutableTable table) {
        table.turnUp(~Kinds.of(Value.DRAW4));
        table.emit(Event.Type.START.showing(table.top()));
        switch (table.top().value()) {
            case SKIP -> table.skip();
            case REVERSE -> {
                // The last seat counts as the dealer, and starts.
                table.reverse();
                table.pass();
            }
            case DRAW2 -> {
                table.owe(Value.DRAW2.penalty());
                table.rules().demand(table);
            }
            case CHANGE -> table.setPhase(Phase.COLOR);
            default -> {}
        }
    }

    @Override
    public void offer(MutableTable table, List<UnoMove> moves) {
        super.offer(table, moves);
        if (table.phase() == Phase.COLOR) {
            Color.PLAIN.forEach(color -> moves.add(UnoMove.pick(color)));
        }
    }

    @Override
    public void make(MutableTable table, UnoMove move) {
        if (move.type() == UnoMove.Type.COLOR) {
            table.setColor(move.colorAfter());
            table.setPhase(Phase.PLAY);
            table.emit(Event.color(table.seat(), table.color()));
        } else {
            super.make(table, move);
        }
    }
}
