package dev.recess.game;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a game may know of the room that it is played in.
 *
 * @param classroom the players are a teacher's pupils
 * @param lists gives the host's own word list of an id, or null. Lists are in the store, so ask only for one that is needed.
 */
public record GameContext(boolean classroom, Function<String, @Nullable WordList> lists) {

    public static final GameContext FRIENDS = new GameContext(false, id -> null);
}
