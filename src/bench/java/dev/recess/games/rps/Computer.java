package dev.recess.games.rps;

import dev.recess.game.Dice;
import dev.recess.game.GameContext;
import dev.recess.game.Moment;
import dev.recess.game.Player;
import dev.recess.games.rps.rules.Hand;
import dev.recess.games.rps.rules.Opponent;
import dev.recess.games.rps.rules.RpsMove;
import dev.recess.games.rps.rules.RpsOptions;
import dev.recess.games.rps.rules.Throw;
import java.util.List;

/** The computer in a match without end, played through the game's own rules. */
final class Computer {

    private final Rps rps;
    private final Moment at;
    private RpsState match;

    Computer(Rps rps, Opponent opponent, Dice dice) {
        this.rps = rps;
        at = new Moment(0, dice);
        match = rps.start(
                new RpsOptions(opponent, Integer.MAX_VALUE, 0),
                List.of(Player.PERSON, Player.BOT),
                GameContext.FRIENDS,
                at);
    }

    RpsState match() {
        return match;
    }

    Hand pick() {
        return match.hidden().second();
    }

    /** Makes the throw, with {@code own} in place of the computer's pick. */
    void play(Hand other, Hand own) {
        match = rps.play(match.with(new Throw(null, own)), 0, RpsMove.of(other), at);
    }
}
