package dev.recess.games.rps.rules;

import dev.recess.base.Fields;

/**
 * What the host chose.
 *
 * @param wins how many throws win the match
 * @param countdown seconds for each throw, or 0 for no countdown
 */
public record RpsOptions(Opponent opponent, int wins, int countdown) {

    public static RpsOptions read(Fields fields) {
        return new RpsOptions(
                fields.choice("opponent", Opponent.PATTERN),
                fields.integer("wins", 1, 100, 10),
                fields.integer("countdown", 0, 600, 10));
    }

    public boolean againstComputer() {
        return opponent != Opponent.PERSON;
    }
}
