package dev.recess.games.uno.rules;

import dev.recess.base.Named;
import dev.recess.games.uno.table.Card;
import dev.recess.games.uno.table.Pile;
import dev.recess.games.uno.table.Value;

/** The two sets of rules that house rules are added to. */
public enum Preset implements Named {
    SIMPLE(5, 1),
    OFFICIAL(7, 2);

    private static final int WILDS = 4;

    private final int handSize;
    private final int copies;

    Preset(int handSize, int copies) {
        this.handSize = handSize;
        this.copies = copies;
    }

    int handSize() {
        return handSize;
    }

    /** Every card of the game, unshuffled. */
    public Pile deck() {
        Pile deck = new Pile();
        for (Card card : Card.ALL) {
            int count = card.wild() ? WILDS : card.value() == Value.ZERO ? 1 : copies;
            for (int copy = 0; copy < count; copy++) {
                deck.add(card);
            }
        }
        return deck;
    }
}
