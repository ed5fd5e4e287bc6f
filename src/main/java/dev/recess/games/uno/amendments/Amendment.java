package dev.recess.games.uno.amendments;

import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Rulebook;
import dev.recess.games.uno.table.UnoMove;
import dev.recess.games.uno.table.Value;
import java.util.List;

/** A rule that leaves everything to the rules beneath it, except what it overrides. */
public abstract class Amendment implements Rulebook {

    private final Rulebook beneath;

    Amendment(Rulebook beneath) {
        this.beneath = beneath;
    }

    @Override
    public void open(MutableTable table) {
        beneath.open(table);
    }

    @Override
    public long playable(MutableTable table) {
        return beneath.playable(table);
    }

    @Override
    public void offer(MutableTable table, List<UnoMove> moves) {
        beneath.offer(table, moves);
    }

    @Override
    public void make(MutableTable table, UnoMove move) {
        beneath.make(table, move);
    }

    @Override
    public void act(MutableTable table, UnoMove play) {
        beneath.act(table, play);
    }

    @Override
    public void demand(MutableTable table) {
        beneath.demand(table);
    }

    @Override
    public boolean costsTurn(Value penalty) {
        return beneath.costsTurn(penalty);
    }

    @Override
    public int pickUp(MutableTable table) {
        return beneath.pickUp(table);
    }

    @Override
    public void afterPickUp(MutableTable table) {
        beneath.afterPickUp(table);
    }

    @Override
    public void reshuffle(MutableTable table) {
        beneath.reshuffle(table);
    }
}
