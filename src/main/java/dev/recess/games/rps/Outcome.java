package dev.recess.games.rps;

/** How a throw went for one seat. */
enum Outcome {
    WIN,
    TIE,
    LOSS
}
