package dev.recess.games.scramble.rules;

/** A word that has been revealed. */
public record PlayedWord(WordCard card, int guesser, boolean solved) {}
