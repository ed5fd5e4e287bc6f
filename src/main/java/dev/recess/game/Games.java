package dev.recess.game;

import dev.recess.base.Fields;
import java.util.List;

/** The games that this server offers, in the order that the pages show them. */
public record Games(List<Game<?, ?, ?>> all) {

    public List<String> ids() {
        return all.stream().map(Game::id).toList();
    }

    public Game<?, ?, ?> named(String id) {
        for (Game<?, ?, ?> game : all) {
            if (game.id().equals(id)) {
                return game;
            }
        }
        throw Fields.notOneOf("game", ids());
    }
}
