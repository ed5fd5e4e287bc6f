package dev.recess.games.uno.amendments;

import dev.recess.games.uno.table.Card;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Rulebook;

/** Official: the top card, and its chosen colour, stay when the discard pile is shuffled into a new deck. */
public final class TopCardStays extends Amendment {

    public TopCardStays(Rulebook delegate) {
        super(delegate);
    }

    @Override
    public void reshuffle(MutableTable table) {
        Card top = table.discard().take();
        table.discard().moveAllTo(table.deck());
        table.deck().shuffle(table.random());
        table.discard().add(top);
    }
}
