package dev.recess.game;

import dev.recess.base.Fields;
import java.util.List;
import java.util.stream.Stream;

/** The games that this server offers, in the order that the pages show them. */
public record Games(List<Game<?, ?, ?>> all) {

    public List<String> ids() {
        return all.stream().map(Game::id).toList();
    }

    /** Every game that saved data can hold: these, and their paced forms. */
    public Stream<Game<?, ?, ?>> saved() {
        return Stream.concat(all.stream(), pacedForms());
    }

    public PacedGame<?, ?, ?> paced(String id) {
        return pacedForms()
                .filter(game -> game.id().equals(id))
                .findFirst()
                .orElseThrow(
                        () -> Fields.notOneOf("game", pacedForms().map(Game::id).toList()));
    }

    public Game<?, ?, ?> named(String id) {
        for (Game<?, ?, ?> game : all) {
            if (game.id().equals(id)) {
                return game;
            }
        }
        throw Fields.notOneOf("game", ids());
    }

    private Stream<PacedGame<?, ?, ?>> pacedForms() {
        return all.stream().flatMap(game -> Stream.ofNullable(game.paced()));
    }
}
