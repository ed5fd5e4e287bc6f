package dev.recess.games.uno;

import java.util.List;

/** Official: a player may draw instead of playing, and may play the drawn card at once. */
final class FreeDraw extends Amendment {

    FreeDraw(Rulebook beneath) {
        super(beneath);
    }

    @Override
    public long playable(MutableTable table) {
        return table.phase == Phase.DRAWN ? table.hand().top().bit() : super.playable(table);
    }

    @Override
    public void offer(MutableTable table, List<UnoMove> moves) {
        super.offer(table, moves);
        if (table.phase == Phase.DRAWN) {
            moves.add(UnoMove.KEEP);
        } else if (table.phase == Phase.PLAY && !moves.contains(UnoMove.DRAW)) {
            moves.add(UnoMove.DRAW);
        }
    }

    @Override
    public void make(MutableTable table, UnoMove move) {
        if (move.type() == UnoMove.Type.KEEP) {
            table.tell(Event.Type.KEEP.by(table.seat));
            table.pass();
        } else {
            super.make(table, move);
        }
    }

    @Override
    public void afterPickUp(MutableTable table) {
        if (table.hand().top().among(table.rules.playable(table))) {
            table.phase = Phase.DRAWN;
        } else {
            table.pass();
        }
    }
}
