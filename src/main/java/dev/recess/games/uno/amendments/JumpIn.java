package dev.recess.games.uno.amendments;

import dev.recess.games.uno.table.Card;
import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Phase;
import dev.recess.games.uno.table.Rulebook;
import dev.recess.games.uno.table.UnoMove;
import java.util.List;

/**
 * House rule: whoever holds the very card that is on top may play it out of turn, and play goes on from them. It counts
 * as their turn, so all other rules apply: a +2 that is waiting for an answer can be jumped on only if it can be stacked.
 */
public final class JumpIn extends Amendment {

    public JumpIn(Rulebook delegate) {
        super(delegate);
    }

    @Override
    public void offerOutOfTurn(MutableTable table, int seat, List<UnoMove> moves) {
        super.offerOutOfTurn(table, seat, moves);
        int onTurn = table.seat();
        Card top = table.top();
        // In the other phases, the seat on turn is halfway through a move.
        boolean open = table.phase() == Phase.PLAY || table.phase() == Phase.PENALTY;
        if (open && seat != onTurn && table.hand(seat).holds(top.bit())) {
            table.giveTurnTo(seat);
            table.rules().moves(table).stream()
                    .filter(move -> top.equals(move.card()))
                    .forEach(moves::add);
            table.giveTurnTo(onTurn);
        }
    }

    @Override
    public void makeOutOfTurn(MutableTable table, int seat, UnoMove move) {
        if (move.type() == UnoMove.Type.PLAY) {
            table.emit(Event.Type.JUMP_IN.by(seat));
            table.giveTurnTo(seat);
            table.rules().make(table, move);
        } else {
            super.makeOutOfTurn(table, seat, move);
        }
    }
}
