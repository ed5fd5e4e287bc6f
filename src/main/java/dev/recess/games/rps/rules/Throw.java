package dev.recess.games.rps.rules;

import org.jspecify.annotations.Nullable;

/** The hands of seats 0 and 1 in one throw. A hand is null until it is chosen, and stays so if time runs out. */
public record Throw(@Nullable Hand first, @Nullable Hand second) {

    public static final Throw NOTHING = new Throw(null, null);

    public @Nullable Hand hand(int seat) {
        return seat == 0 ? first : second;
    }

    public Throw with(int seat, Hand hand) {
        return seat == 0 ? new Throw(hand, second) : new Throw(first, hand);
    }

    public boolean complete() {
        return first != null && second != null;
    }

    /** Any hand beats one that was not thrown. */
    public @Nullable Integer winner() {
        if (first == second) {
            return null;
        }
        return second == null || (first != null && first.beats(second)) ? 0 : 1;
    }

    public Outcome outcome(int seat) {
        Integer winner = winner();
        if (winner == null) {
            return Outcome.TIE;
        }
        return winner == seat ? Outcome.WIN : Outcome.LOSS;
    }
}
