package dev.recess.games.rps.rules;

import dev.recess.base.Named;

/** Who sits in seat 1. */
public enum Opponent implements Named {
    PATTERN,
    RANDOM,
    MASTER,
    PERSON
}
