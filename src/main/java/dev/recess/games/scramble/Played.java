package dev.recess.games.scramble;

/** A word that has been revealed. */
record Played(Card card, int guesser, boolean solved) {}
