package dev.recess.games.uno.table;

/**
 * Where play stands. All of it is public.
 *
 * @param direction 1 for rising seat numbers, or -1
 * @param color the colour to match; wild only until the first player has picked one
 * @param owed the cards that the seat must draw unless it answers
 */
public record Turn(int seat, int direction, Color color, Phase phase, int owed) {

    static final Turn FIRST = new Turn(0, 1, Color.WILD, Phase.PLAY, 0);
}
