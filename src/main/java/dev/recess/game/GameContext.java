package dev.recess.game;

import java.util.Map;

/**
 * What a game may know of the room that it is played in.
 *
 * @param classroom the players are a teacher's pupils
 * @param lists the host's own word lists, by id
 */
public record GameContext(boolean classroom, Map<String, WordList> lists) {

    public static final GameContext FRIENDS = new GameContext(false, Map.of());
}
