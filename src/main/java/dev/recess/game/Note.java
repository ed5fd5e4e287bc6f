package dev.recess.game;

import dev.recess.base.Maps;
import java.util.Map;

/** What one round has taught a game about a person. See {@link Game#remember}. */
public record Note(Game<?, ?, ?> game, String text) {

    /** @param notes by game id, all that came before this */
    public Map<String, String> addedTo(Map<String, String> notes) {
        return Maps.with(notes, game.id(), game.remember(notes.get(game.id()), text));
    }
}
