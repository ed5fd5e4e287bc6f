package dev.recess.game;

import java.util.List;

/**
 * What a player takes from one round into the next.
 *
 * @param sheet what they scored in each of the latest rounds, oldest first, if the game keeps a score sheet
 */
public record Standing(int score, List<Integer> sheet) {

    public static final Standing NONE = new Standing(0, List.of());

    public Standing {
        sheet = List.copyOf(sheet);
    }
}
