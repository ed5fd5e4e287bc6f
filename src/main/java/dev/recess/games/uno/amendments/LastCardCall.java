package dev.recess.games.uno.amendments;

import dev.recess.games.uno.table.Calls;
import dev.recess.games.uno.table.Card;
import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Rulebook;
import dev.recess.games.uno.table.UnoMove;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Official: whoever goes down to one card calls UNO, with the play or after it, or draws two if caught. */
public final class LastCardCall extends Amendment {

    private static final int FINE = 2;

    public LastCardCall(Rulebook delegate) {
        super(delegate);
    }

    /** Offers a play that needs the call twice, and first with it. */
    @Override
    public void offer(MutableTable table, List<UnoMove> moves) {
        for (UnoMove move : offeredBelow(table)) {
            if (move.card() != null && table.hand().size() == 2) {
                moves.add(move.callingUno());
            }
            moves.add(move);
        }
    }

    @Override
    public void make(MutableTable table, UnoMove move) {
        if (table.simulated()) {
            super.make(table, move);
            return;
        }
        int seat = table.seat();
        boolean due = table.hand().size() == 2;
        Map<Integer, List<Card>> held = new HashMap<>();
        table.calls()
                .owing()
                .forEach(each -> held.put(
                        each.seat(), List.copyOf(table.hand(each.seat()).list())));
        super.make(table, move);
        // A seat is let off when its turn comes, or when it no longer holds just the card that it went down to.
        table.setCalls(table.calls()
                .keeping(debtor ->
                        debtor != table.seat() && table.hand(debtor).list().equals(held.get(debtor))));
        if (due && table.hand(seat).size() == 1) {
            if (move.callsUno()) {
                table.emit(Event.Type.UNO.by(seat));
            } else if (table.seat() != seat) {
                table.setCalls(table.calls().owedBy(seat, table.now()));
            }
        }
    }

    @Override
    public void offerOutOfTurn(MutableTable table, int seat, List<UnoMove> moves) {
        super.offerOutOfTurn(table, seat, moves);
        for (Calls.Owing each : table.calls().owing()) {
            if (each.seat() == seat) {
                moves.add(UnoMove.UNO);
            } else if (each.catchable()) {
                moves.add(UnoMove.catching(each.seat()));
            }
        }
    }

    @Override
    public void makeOutOfTurn(MutableTable table, int seat, UnoMove move) {
        switch (move.type()) {
            case UNO -> {
                table.emit(Event.Type.UNO.by(seat));
                table.setCalls(table.calls().keeping(debtor -> debtor != seat));
            }
            case CATCH -> {
                int caught = Objects.requireNonNull(move.target());
                table.emit(Event.Type.CATCH.by(seat, caught));
                table.give(caught, FINE);
                table.setCalls(table.calls().keeping(debtor -> debtor != caught));
            }
            default -> super.makeOutOfTurn(table, seat, move);
        }
    }

    private List<UnoMove> offeredBelow(MutableTable table) {
        List<UnoMove> moves = new ArrayList<>();
        super.offer(table, moves);
        return moves;
    }
}
