package dev.recess.games.uno.amendments;

import dev.recess.games.uno.table.Kinds;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Rulebook;
import dev.recess.games.uno.table.Value;

/** House rule: Skip, Reverse and +2 must match the colour. */
public final class StrictColor extends Amendment {

    private static final long ACTIONS = Kinds.of(Value.SKIP) | Kinds.of(Value.REVERSE) | Kinds.of(Value.DRAW2);

    public StrictColor(Rulebook delegate) {
        super(delegate);
    }

    @Override
    public long playable(MutableTable table) {
        return super.playable(table) & (~ACTIONS | Kinds.of(table.color()));
    }
}
