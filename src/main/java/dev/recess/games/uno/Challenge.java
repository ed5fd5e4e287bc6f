package dev.recess.games.uno;

import java.util.List;

/**
 * Official: a +4 also skips, and may be challenged. If its player held the current colour they draw instead, and the
 * challenger plays on. Otherwise the challenger draws two more.
 */
final class Challenge extends Amendment {

    private static final int FINE = 2;

    Challenge(Rulebook beneath) {
        super(beneath);
    }

    /** Whether the seat on turn may challenge. */
    static boolean open(Phase phase, Card top) {
        return phase == Phase.PENALTY && top.value() == Value.DRAW4;
    }

    @Override
    public boolean costsTurn(Value penalty) {
        return true;
    }

    @Override
    public void demand(MutableTable table) {
        if (table.top().value() == Value.DRAW4) {
            table.phase = Phase.PENALTY;
        } else {
            super.demand(table);
        }
    }

    @Override
    public void offer(MutableTable table, List<UnoMove> moves) {
        super.offer(table, moves);
        if (open(table.phase, table.top())) {
            moves.add(UnoMove.CHALLENGE);
        }
    }

    @Override
    public void make(MutableTable table, UnoMove move) {
        boolean wasBluff = table.bluff;
        // Judged now: by the time of a challenge, a catch may have added cards to that hand.
        table.bluff = move.plays(Value.DRAW4) && table.hand().holds(Kinds.of(table.color));
        int accused = table.before(table.seat);
        if (move.type() != UnoMove.Type.CHALLENGE) {
            super.make(table, move);
        } else if (wasBluff) {
            table.tell(Event.Type.CHALLENGE_WON.by(table.seat, accused));
            SimpleRules.collect(table, accused);
        } else {
            table.tell(Event.Type.CHALLENGE_LOST.by(table.seat, accused));
            table.owed += FINE;
            super.make(table, UnoMove.DRAW);
        }
    }
}
