package dev.recess.games.uno.amendments;

import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Rulebook;
import dev.recess.games.uno.table.UnoMove;
import dev.recess.games.uno.table.Value;

/** Official: with two players, Reverse skips. */
public final class ReverseSkips extends Amendment {

    public ReverseSkips(Rulebook delegate) {
        super(delegate);
    }

    @Override
    public void act(MutableTable table, UnoMove play) {
        super.act(table, play);
        if (play.plays(Value.REVERSE) && table.seats() == 2) {
            table.skip();
        }
    }
}
