package dev.recess.games.uno.table;

import dev.recess.base.Named;

/** What the seat on turn has to decide. */
public enum Phase implements Named {
    /** Play a card, or draw. */
    PLAY,
    /** Play the card just drawn, or keep it. */
    DRAWN,
    /** Draw what is owed, or answer the +2 or +4. */
    PENALTY,
    /** Pick the colour of a turned Color Change. */
    COLOR
}
