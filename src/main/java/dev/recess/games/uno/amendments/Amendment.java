package dev.recess.games.uno.amendments;

import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Rulebook;
import dev.recess.games.uno.table.UnoMove;
import dev.recess.games.uno.table.Value;
import java.util.List;

/** A decorator of a rulebook: it delegates everything except what one rule changes. */
public abstract class Amendment implements Rulebook {

    private final Rulebook delegate;

    Amendment(Rulebook delegate) {
        this.delegate = delegate;
    }

    @Override
    public void open(MutableTable table) {
        delegate.open(table);
    }

    @Override
    public long playable(MutableTable table) {
        return delegate.playable(table);
    }

    @Override
    public void offer(MutableTable table, List<UnoMove> moves) {
        delegate.offer(table, moves);
    }

    @Override
    public void make(MutableTable table, UnoMove move) {
        delegate.make(table, move);
    }

    @Override
    public void offerOutOfTurn(MutableTable table, int seat, List<UnoMove> moves) {
        delegate.offerOutOfTurn(table, seat, moves);
    }

    @Override
    public void makeOutOfTurn(MutableTable table, int seat, UnoMove move) {
        delegate.makeOutOfTurn(table, seat, move);
    }

    @Override
    public void act(MutableTable table, UnoMove play) {
        delegate.act(table, play);
    }

    @Override
    public void demand(MutableTable table) {
        delegate.demand(table);
    }

    @Override
    public boolean costsTurn(Value penalty) {
        return delegate.costsTurn(penalty);
    }

    @Override
    public int pickUp(MutableTable table) {
        return delegate.pickUp(table);
    }

    @Override
    public void afterPickUp(MutableTable table) {
        delegate.afterPickUp(table);
    }

    @Override
    public void reshuffle(MutableTable table) {
        delegate.reshuffle(table);
    }
}
