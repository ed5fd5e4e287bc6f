package dev.recess.games.rps.bots;

import dev.recess.base.Named;
import dev.recess.game.Dice;
import dev.recess.games.rps.rules.Hand;
import dev.recess.games.rps.rules.Throw;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rule by which the computer picks: the situation selects one of its hands. */
public record Pattern(Kind kind, List<Hand> hands) {

    public enum Kind implements Named {
        /** The hands in turn, round and round. */
        CYCLE,
        /** The answers to the player's rock, paper and scissors. */
        LAST_HAND,
        /** The hands after the player's win, a tie and the player's loss. */
        OUTCOME,
        /** For the same three outcomes, how the computer moves on from its own hand, shown as what follows rock. */
        OUTCOME_STEP
    }

    /** The pick that follows a throw. Where the rule has nothing to go on, any hand will do. */
    Hand pick(int age, @Nullable Throw last, Dice dice) {
        Integer part = part(age, last);
        if (part == null) {
            return Hand.random(dice);
        }
        Hand own = last == null ? null : last.second();
        return kind == Kind.OUTCOME_STEP && own != null ? own.up(hands.get(part).index()) : hands.get(part);
    }

    /**
     * Which of the hands applies, if any.
     *
     * @param age how many throws this pattern has made
     */
    @Nullable
    Integer part(int age, @Nullable Throw last) {
        if (kind == Kind.CYCLE) {
            return age % hands.size();
        }
        if (last == null) {
            return null;
        }
        if (kind == Kind.LAST_HAND) {
            Hand played = last.first();
            return played == null ? null : played.index();
        }
        return switch (last.outcome(0)) {
            case WIN -> 0;
            case TIE -> 1;
            case LOSS -> 2;
        };
    }
}
