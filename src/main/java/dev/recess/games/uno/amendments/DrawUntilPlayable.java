package dev.recess.games.uno.amendments;

import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Rulebook;

/** House rule: a player who draws goes on drawing until they have a card to play, and keeps the turn to play it. */
public final class DrawUntilPlayable extends Amendment {

    public DrawUntilPlayable(Rulebook delegate) {
        super(delegate);
    }

    @Override
    public int pickUp(MutableTable table) {
        int before = choices(table);
        int count = 0;
        while (choices(table) == before && table.dealOne(table.seat())) {
            count++;
        }
        return count;
    }

    @Override
    public void afterPickUp(MutableTable table) {
        if (!table.canPlay()) {
            table.pass();
        }
    }

    private static int choices(MutableTable table) {
        return table.hand().count(table.rules().playable(table));
    }
}
