package dev.recess.games.rps.rules;

import dev.recess.base.Named;
import java.util.List;
import java.util.random.RandomGenerator;

/** In this order each hand beats the one before it, and the first beats the last. */
public enum Hand implements Named {
    ROCK,
    PAPER,
    SCISSORS;

    public static final List<Hand> ALL = List.of(values());

    public static Hand random(RandomGenerator dice) {
        return ALL.get(dice.nextInt(ALL.size()));
    }

    /** The place in {@link #ALL}. Saved matches depend on it. */
    public int index() {
        return ALL.indexOf(this);
    }

    /** One step up is the hand that beats this one, and two steps up is the hand that loses to it. */
    public Hand up(int steps) {
        return ALL.get((index() + steps) % ALL.size());
    }

    boolean beats(Hand other) {
        return this == other.up(1);
    }
}
