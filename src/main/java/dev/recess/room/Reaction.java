package dev.recess.room;

/**
 * The last emoji that someone at a table sent.
 *
 * @param number rises with each one, so that the same emoji can be shown twice
 */
public record Reaction(int number, int seat, String emoji) {}
