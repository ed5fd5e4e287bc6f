package dev.recess.games.rps.league;

/** A program that plays one match. Hands are 0 to 2, and each beats the one before it. */
@FunctionalInterface
public interface Rival {

    /** Called exactly once before each throw. */
    int pick(Sheet sheet);
}
