package dev.recess.game;

import dev.recess.base.Fields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game with the options that its host chose. */
public record Rules<O, S, M>(Game<O, S, M> game, O options) {

    public static <O, S, M> Rules<O, S, M> read(Game<O, S, M> game, Fields options, GameContext context) {
        return new Rules<>(game, game.options(options, context));
    }

    public Seats seats() {
        return game.seats(options);
    }

    public @Nullable String wordList() {
        return game.wordList(options);
    }

    public Rules<O, S, M> fallback() {
        return new Rules<>(game, game.fallback(options));
    }

    public Rules<O, S, M> refreshed(GameContext context) {
        return new Rules<>(game, game.refreshed(options, context));
    }

    public boolean slow() {
        return game.slow(options);
    }

    public Round<S, M> deal(List<Player> players, GameContext context, String seed, long now) {
        Dice dice = new Dice(seed);
        S state = game.start(options, players, context, new Moment(now, dice));
        return new Round<>(game, state, seed, dice.rolls());
    }
}
