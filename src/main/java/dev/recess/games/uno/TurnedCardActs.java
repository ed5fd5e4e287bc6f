package dev.recess.games.uno;

import java.util.List;

/** Official: a turned action card takes effect, a Color Change lets the first player pick, and a +4 goes back. */
final class TurnedCardActs extends Amendment {

    TurnedCardActs(Rulebook beneath) {
        super(beneath);
    }

    @Override
    public void open(MutableTable table) {
        table.turnUp(~Kinds.of(Value.DRAW4));
        table.tell(Event.Type.START.showing(table.top()));
        switch (table.top().value()) {
            case SKIP -> table.skip();
            case REVERSE -> {
                // The last seat counts as the dealer, and starts.
                table.direction = -1;
                table.pass();
            }
            case DRAW2 -> {
                table.owed = Value.DRAW2.penalty();
                table.rules.demand(table);
            }
            case CHANGE -> table.phase = Phase.COLOR;
            default -> {}
        }
    }

    @Override
    public void offer(MutableTable table, List<UnoMove> moves) {
        super.offer(table, moves);
        if (table.phase == Phase.COLOR) {
            Color.PLAIN.forEach(color -> moves.add(UnoMove.pick(color)));
        }
    }

    @Override
    public void make(MutableTable table, UnoMove move) {
        if (move.type() == UnoMove.Type.COLOR) {
            table.color = move.colorAfter();
            table.phase = Phase.PLAY;
            table.tell(Event.color(table.seat, table.color));
        } else {
            super.make(table, move);
        }
    }
}
