package dev.recess.games.uno.rules;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.game.Moment;
import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.TableSnapshot;
import dev.recess.games.uno.table.UnoMove;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Offers, checks and makes moves: those on turn by the {@link Rulebook}, and those out of turn by {@link Calls}. */
public final class Referee {

    /** Listing moves must not use randomness. */
    private static final RandomGenerator NO_DICE = () -> {
        throw new IllegalStateException("A rule rolled the dice while it was only asked for moves");
    };

    private Referee() {}

    public static List<UnoMove> moves(UnoState state, int seat) {
        List<UnoMove> outOfTurn = state.calls().moves(seat);
        if (!state.waitsFor(seat)) {
            return outOfTurn;
        }
        List<UnoMove> moves = new ArrayList<>(turnMoves(state));
        moves.addAll(outOfTurn);
        return moves;
    }

    /** The moves that would end the present decision. */
    public static List<UnoMove> turnMoves(UnoState state) {
        MutableTable table = state.mutableTable(NO_DICE);
        List<UnoMove> moves = table.rules().moves(table);
        return Calls.due(state.options(), state.layout()) ? Calls.alsoCalling(moves) : moves;
    }

    public static UnoState play(UnoState state, int seat, UnoMove move, Moment at) {
        if (move.type() == UnoMove.Type.UNO || move.type() == UnoMove.Type.CATCH) {
            return callOrCatch(state, seat, move, at);
        }
        if (!state.waitsFor(seat)) {
            throw new Refusal(ErrorCode.NOT_YOUR_TURN);
        }
        MutableTable table = state.mutableTable(at.dice());
        if (table.rules().moves(table).stream().noneMatch(move::means)) {
            throw IllegalMoves.to(move, table);
        }
        table.rules().make(table, move);
        TableSnapshot next = table.snapshot();
        Calls calls = state.calls().after(state.layout(), next);
        if (Calls.due(state.options(), state.layout()) && next.count(seat) == 1) {
            if (move.callsUno()) {
                table.emit(Event.Type.UNO.by(seat));
            } else if (table.seat() != seat) {
                calls = calls.owedBy(seat, at.now());
            }
        }
        return state.moved(next, table.events(), calls, at.now());
    }

    private static UnoState callOrCatch(UnoState state, int seat, UnoMove move, Moment at) {
        Integer caught = move.target();
        Calls calls = state.calls().at(at.now());
        if (!calls.moves(seat).contains(move)) {
            throw new Refusal(ErrorCode.ILLEGAL_MOVE, caught == null ? "uno.refusal.no-call" : "uno.refusal.no-catch");
        }
        if (caught == null) {
            return state.interrupted(state.layout(), List.of(Event.Type.UNO.by(seat)), calls.without(seat));
        }
        MutableTable table = state.mutableTable(at.dice());
        table.emit(Event.Type.CATCH.by(seat, caught));
        table.give(caught, Calls.FINE);
        return state.interrupted(table.snapshot(), table.events(), calls.without(caught));
    }
}
