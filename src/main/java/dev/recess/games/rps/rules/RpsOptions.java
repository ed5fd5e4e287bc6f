package dev.recess.games.rps.rules;

import dev.recess.base.Fields;
import dev.recess.game.OptionRange;

/**
 * What the host chose.
 *
 * @param wins how many throws win the match
 * @param countdown seconds for each throw, or 0 for no countdown
 */
public record RpsOptions(Opponent opponent, int wins, int countdown) {

    public static final OptionRange WINS = new OptionRange(1, 100);

    public static RpsOptions read(Fields fields) {
        return new RpsOptions(
                fields.choice("opponent", Opponent.PATTERN),
                WINS.read(fields, "wins", 10),
                fields.integer("countdown", 0, 600, 10));
    }

    public boolean againstComputer() {
        return opponent != Opponent.PERSON;
    }
}
