package dev.recess.games.uno.rules;

import dev.recess.games.uno.table.Card;
import dev.recess.games.uno.table.Color;
import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.Kinds;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Phase;
import dev.recess.games.uno.table.Rulebook;
import dev.recess.games.uno.table.UnoMove;
import dev.recess.games.uno.table.Value;
import java.util.List;

/**
 * The default rules. Match the colour or the value, or play a wild; with nothing to play, draw one card. Skip passes
 * over the next player, Reverse turns the direction, +2 costs two cards and the turn, and +4 four cards but not the
 * turn.
 */
final class SimpleRules implements Rulebook {

    private static final long WILDS = Kinds.of(Color.WILD);

    @Override
    public void open(MutableTable table) {
        table.turnUp(~WILDS);
        table.emit(Event.Type.START.showing(table.top()));
    }

    @Override
    public long playable(MutableTable table) {
        return table.phase() == Phase.PLAY
                ? Kinds.of(table.color()) | Kinds.of(table.top().value()) | WILDS
                : Kinds.NONE;
    }

    @Override
    public void offer(MutableTable table, List<UnoMove> moves) {
        long left = table.rules().playable(table);
        for (Card card : table.hand().list()) {
            if (card.among(left) && card.wild()) {
                Color.PLAIN.forEach(color -> moves.add(UnoMove.play(card, color)));
            } else if (card.among(left)) {
                moves.add(UnoMove.play(card, null));
            }
            left &= ~card.bit();
        }
        if (table.phase() == Phase.PENALTY || (table.phase() == Phase.PLAY && moves.isEmpty())) {
            moves.add(UnoMove.DRAW);
        }
    }

    @Override
    public void make(MutableTable table, UnoMove move) {
        if (move.type() == UnoMove.Type.PLAY) {
            play(table, move);
        } else if (table.phase() == Phase.PENALTY) {
            pay(table);
        } else {
            draw(table);
        }
    }

    @Override
    public void offerOutOfTurn(MutableTable table, int seat, List<UnoMove> moves) {
        // Everyone waits for their turn.
    }

    @Override
    public void makeOutOfTurn(MutableTable table, int seat, UnoMove move) {
        throw new IllegalStateException("No rule makes the move that one has offered: " + move.type());
    }

    @Override
    public void act(MutableTable table, UnoMove play) {
        Value value = play.played().value();
        if (value == Value.REVERSE) {
            table.reverse();
        }
        table.pass();
        if (value == Value.SKIP) {
            table.skip();
        } else if (value.penalty() > 0) {
            table.owe(value.penalty());
            table.rules().demand(table);
        }
    }

    @Override
    public void demand(MutableTable table) {
        pay(table);
    }

    @Override
    public boolean costsTurn(Value penalty) {
        return penalty == Value.DRAW2;
    }

    @Override
    public int pickUp(MutableTable table) {
        return table.dealOne(table.seat()) ? 1 : 0;
    }

    @Override
    public void afterPickUp(MutableTable table) {
        table.pass();
    }

    @Override
    public void reshuffle(MutableTable table) {
        table.discard().moveAllTo(table.deck());
        table.deck().shuffle(table.random());
        table.turnUp(~WILDS);
    }

    private static void play(MutableTable table, UnoMove move) {
        table.lay(move);
        int penalty = move.played().value().penalty();
        if (!table.hand().empty()) {
            table.rules().act(table, move);
        } else if (penalty > 0) {
            table.owe(penalty);
            table.collect(table.after(table.seat()));
        }
    }

    private static void pay(MutableTable table) {
        // Asked first, because a reshuffle in the middle of the penalty changes the top card.
        boolean costsTurn = table.rules().costsTurn(table.top().value());
        table.collect(table.seat());
        if (costsTurn) {
            table.skip();
        }
    }

    private static void draw(MutableTable table) {
        table.noteCannotPlay();
        int count = table.rules().pickUp(table);
        table.emit(Event.draw(table.seat(), count));
        if (count > 0) {
            table.rules().afterPickUp(table);
        } else {
            table.pass();
        }
    }
}
