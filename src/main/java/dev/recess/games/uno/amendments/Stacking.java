package dev.recess.games.uno.amendments;

import dev.recess.games.uno.table.Kinds;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Phase;
import dev.recess.games.uno.table.Rulebook;
import dev.recess.games.uno.table.Value;

/** House rule: a +2 may be answered with a +2 or a +4, and a +4 with a +4. Whoever does not answer draws them all. */
public final class Stacking extends Amendment {

    public Stacking(Rulebook delegate) {
        super(delegate);
    }

    /** Asks even a player with no answer, since drawing for them would show everyone that they had none. */
    @Override
    public void demand(MutableTable table) {
        table.setPhase(Phase.PENALTY);
    }

    @Override
    public long playable(MutableTable table) {
        return table.phase() == Phase.PENALTY
                ? Kinds.of(table.top().value()) | Kinds.of(Value.DRAW4)
                : super.playable(table);
    }
}
