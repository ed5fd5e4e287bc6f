package dev.recess.games.rps;

import dev.recess.base.Named;
import dev.recess.games.rps.rules.Hand;
import dev.recess.games.rps.rules.Outcome;
import dev.recess.games.rps.rules.Throw;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Something that a player did in {@code times} of {@code of} chances, where luck would give one in three. */
public record Habit(When when, Does does, int times, int of) {

    /** The situation, told by the throw before. */
    public enum When implements Named {
        ALWAYS,
        AFTER_WIN,
        AFTER_TIE,
        AFTER_LOSS,
        AFTER_ROCK,
        AFTER_PAPER,
        AFTER_SCISSORS;

        Predicate<Throw> holdsFor(int seat) {
            return before -> switch (this) {
                case ALWAYS -> true;
                case AFTER_WIN -> before.outcome(seat) == Outcome.WIN;
                case AFTER_TIE -> before.outcome(seat) == Outcome.TIE;
                case AFTER_LOSS -> before.outcome(seat) == Outcome.LOSS;
                case AFTER_ROCK -> before.hand(seat) == Hand.ROCK;
                case AFTER_PAPER -> before.hand(seat) == Hand.PAPER;
                case AFTER_SCISSORS -> before.hand(seat) == Hand.SCISSORS;
            };
        }
    }

    /** What the player throws then. Stepping up is taking the hand that beats one's own last. */
    public enum Does implements Named {
        ROCK,
        PAPER,
        SCISSORS,
        STAY,
        STEP_UP,
        STEP_DOWN,
        COPY,
        COUNTER;

        /** Null where it depends on a hand that was not thrown. */
        @Nullable
        Hand hand(Throw before, int seat) {
            Hand own = before.hand(seat);
            Hand other = before.hand(1 - seat);
            return switch (this) {
                case ROCK -> Hand.ROCK;
                case PAPER -> Hand.PAPER;
                case SCISSORS -> Hand.SCISSORS;
                case STAY -> own;
                case STEP_UP -> own == null ? null : own.up(1);
                case STEP_DOWN -> own == null ? null : own.up(2);
                case COPY -> other;
                case COUNTER -> other == null ? null : other.up(1);
            };
        }
    }

    /** The chance that a player who throws at random does it this often or more: the binomial tail. */
    double luck() {
        double logChance = -of * Math.log(3);
        double tail = 0;
        for (int hits = of; hits >= times; hits--) {
            tail += Math.exp(logChance);
            logChance += Math.log(2.0 * hits / (of - hits + 1));
        }
        return tail;
    }
}
