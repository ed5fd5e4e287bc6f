package dev.recess.games.uno.rules;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.games.uno.table.Card;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.UnoMove;

/** Says why a move that is not on offer cannot be made. */
final class IllegalMoves {

    private IllegalMoves() {}

    static Refusal to(UnoMove move, int seat, MutableTable table) {
        return switch (move.type()) {
            case UNO -> new Refusal(ErrorCode.ILLEGAL_MOVE, "uno.refusal.no-call");
            case CATCH -> new Refusal(ErrorCode.ILLEGAL_MOVE, "uno.refusal.no-catch");
            default ->
                seat == table.seat()
                        ? new Refusal(ErrorCode.ILLEGAL_MOVE, key(move, table))
                        : outOfTurn(move, seat, table);
        };
    }

    /** A card that may jump in is refused only for what the play has left out. */
    private static Refusal outOfTurn(UnoMove move, int seat, MutableTable table) {
        Card card = move.card();
        boolean mayJumpIn = card != null
                && table.rules().movesOutOfTurn(table, seat).stream().anyMatch(offered -> card.equals(offered.card()));
        return mayJumpIn
                ? new Refusal(ErrorCode.ILLEGAL_MOVE, incomplete(move.played()))
                : new Refusal(ErrorCode.NOT_YOUR_TURN);
    }

    private static String incomplete(Card card) {
        return card.wild() ? "uno.refusal.needs-color" : "uno.refusal.needs-target";
    }

    private static String key(UnoMove move, MutableTable table) {
        Card card = move.card();
        if (card != null && !table.hand().holds(card.bit())) {
            return "uno.refusal.not-held";
        }
        if (card != null && card.among(table.rules().playable(table))) {
            return incomplete(card);
        }
        return switch (table.phase()) {
            case COLOR -> "uno.refusal.color-first";
            case DRAWN -> "uno.refusal.only-drawn";
            case PENALTY -> "uno.refusal.penalty";
            case PLAY -> card == null ? notAPlay(move) : misfit(card, table);
        };
    }

    private static String notAPlay(UnoMove move) {
        return move.type() == UnoMove.Type.DRAW ? "uno.refusal.must-play" : "refusal.illegal-move";
    }

    private static String misfit(Card card, MutableTable table) {
        if (card.value() == table.top().value()) {
            return "uno.refusal.strict-color";
        }
        return table.top().wild()
                ? "uno.refusal.color." + table.color().id()
                : "uno.refusal.match." + table.color().id();
    }
}
