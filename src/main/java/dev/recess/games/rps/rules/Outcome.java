package dev.recess.games.rps.rules;

/** How a throw went for one seat. */
public enum Outcome {
    WIN,
    TIE,
    LOSS
}
