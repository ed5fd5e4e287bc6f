package dev.recess.game;

/**
 * A list word that a player has tried before, in any game.
 *
 * @param list the id of the list in which they last met it, which may have been changed or deleted since
 * @param level from 0 to {@link #TOP_LEVEL}: up one each time that it is right at once, and otherwise down one
 * @param due it is time for it to come back
 */
public record MetWord(String word, String list, int level, boolean due, boolean known) {

    public static final int TOP_LEVEL = 3;
}
