package dev.recess.games.uno.rules;

import dev.recess.game.Moment;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Rulebook;
import dev.recess.games.uno.table.UnoMove;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Offers, checks and makes moves, on turn and out of turn, by the {@link Rulebook}. */
public final class Referee {

    /** Listing moves must not use randomness. */
    private static final RandomGenerator NO_DICE = () -> {
        throw new IllegalStateException("A rule rolled the dice while it was only asked for moves");
    };

    private Referee() {}

    public static List<UnoMove> moves(UnoState state, int seat) {
        List<UnoMove> outOfTurn = movesOutOfTurn(state, seat);
        if (!state.waitsFor(seat)) {
            return outOfTurn;
        }
        List<UnoMove> moves = new ArrayList<>(turnMoves(state));
        moves.addAll(outOfTurn);
        return moves;
    }

    /** The moves with which the seat on turn would end the present decision. */
    public static List<UnoMove> turnMoves(UnoState state) {
        MutableTable table = state.mutableTable(NO_DICE);
        return table.rules().moves(table);
    }

    public static List<UnoMove> movesOutOfTurn(UnoState state, int seat) {
        if (state.result() != null || !state.options().actsOutOfTurn()) {
            return List.of();
        }
        MutableTable table = state.mutableTable(NO_DICE);
        return table.rules().movesOutOfTurn(table, seat);
    }

    public static UnoState play(UnoState state, int seat, UnoMove move, Moment at) {
        MutableTable table = state.mutableTable(at);
        Rulebook rules = table.rules();
        if (rules.movesOutOfTurn(table, seat).stream().anyMatch(move::means)) {
            rules.makeOutOfTurn(table, seat, move);
            return move.card() == null ? state.interruptedBy(table) : state.moved(seat, table);
        }
        if (!state.waitsFor(seat) || rules.moves(table).stream().noneMatch(move::means)) {
            throw IllegalMoves.to(move, seat, table);
        }
        rules.make(table, move);
        return state.moved(seat, table);
    }
}
