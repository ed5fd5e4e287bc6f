package dev.recess.room;

import dev.recess.game.Rules;
import dev.recess.game.Seats;

/**
 * What the host chose to play.
 *
 * @param size the most seats at a table
 */
public record Plan(Rules<?, ?, ?> rules, int size) {

    public Seats seats() {
        return rules.seats();
    }

    public Plan fallback() {
        return new Plan(rules.fallback(), size);
    }

    public String game() {
        return rules.game().id();
    }
}
