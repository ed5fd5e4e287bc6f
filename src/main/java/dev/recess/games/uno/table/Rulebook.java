package dev.recess.games.uno.table;

import java.util.ArrayList;
import java.util.List;

/**
 * The points at which sets of rules differ. {@link SimpleRules} implements them all, and every other rule is an {@link
 * Amendment} to a few. Rules ask each other through {@link MutableTable#rules}, so that every amendment applies.
 */
public interface Rulebook {

    /** Turns the first card. */
    void open(MutableTable table);

    /** The {@link Kinds} that the seat on turn may play now. */
    long playable(MutableTable table);

    /** Adds the legal moves of the seat on turn. */
    void offer(MutableTable table, List<UnoMove> moves);

    /** Makes a move that was offered. */
    void make(MutableTable table, UnoMove move);

    /** Adds the moves that a seat may make without being waited for. The seat on turn is asked too. */
    void offerOutOfTurn(MutableTable table, int seat, List<UnoMove> moves);

    /** Makes a move that was offered out of turn. One that plays a card ends the present decision. */
    void makeOutOfTurn(MutableTable table, int seat, UnoMove move);

    /** Carries out a card that has been laid and was not its player's last, and moves the turn on. */
    void act(MutableTable table, UnoMove play);

    /** Confronts the seat on turn with the cards that it owes. */
    void demand(MutableTable table);

    /** Whether drawing for this card also costs the turn. */
    boolean costsTurn(Value penalty);

    /** Draws for a seat that plays nothing, and says how many cards it got. */
    int pickUp(MutableTable table);

    /** Decides who goes on after {@link #pickUp} gave at least one card. */
    void afterPickUp(MutableTable table);

    /** Makes a new deck from the discard pile. */
    void reshuffle(MutableTable table);

    default List<UnoMove> movesOutOfTurn(MutableTable table, int seat) {
        List<UnoMove> moves = new ArrayList<>();
        offerOutOfTurn(table, seat, moves);
        return moves;
    }

    default List<UnoMove> moves(MutableTable table) {
        List<UnoMove> moves = new ArrayList<>();
        offer(table, moves);
        return moves;
    }
}
