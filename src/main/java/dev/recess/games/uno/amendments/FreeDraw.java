package dev.recess.games.uno.amendments;

import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Phase;
import dev.recess.games.uno.table.Rulebook;
import dev.recess.games.uno.table.UnoMove;
import java.util.List;

/** Official: a player may draw instead of playing, and may play the drawn card at once. */
public final class FreeDraw extends Amendment {

    public FreeDraw(Rulebook delegate) {
        super(delegate);
    }

    @Override
    public long playable(MutableTable table) {
        return table.phase() == Phase.DRAWN ? table.hand().top().bit() : super.playable(table);
    }

    @Override
    public void offer(MutableTable table, List<UnoMove> moves) {
        super.offer(table, moves);
        if (table.phase() == Phase.DRAWN) {
            moves.add(UnoMove.KEEP);
        } else if (table.phase() == Phase.PLAY && !moves.contains(UnoMove.DRAW)) {
            moves.add(UnoMove.DRAW);
        }
    }

    @Override
    public void make(MutableTable table, UnoMove move) {
        if (move.type() == UnoMove.Type.KEEP) {
            table.emit(Event.Type.KEEP.by(table.seat()));
            table.pass();
        } else {
            super.make(table, move);
        }
    }

    @Override
    public void afterPickUp(MutableTable table) {
        if (table.hand().top().among(table.rules().playable(table))) {
            table.setPhase(Phase.DRAWN);
        } else {
            table.pass();
        }
    }
}
