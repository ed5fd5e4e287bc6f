package dev.recess.games.rps.league;

import dev.recess.games.rps.league.Guesses.Guess;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Rivals that guess the other side's next hand in one way, and answer it. */
final class Learners {

    private Learners() {}

    static Rival frequency(RandomGenerator dice) {
        return answering(
                dice.nextInt(4) == 0
                        ? Guesses.window(dice.nextInt(3, 100))
                        : Guesses.counts(Lens.THEIRS, 0, kept(dice)),
                dice);
    }

    /** Expects the hand that is overdue. */
    static Rival gambler(RandomGenerator dice) {
        Guess counts = Guesses.counts(Lens.THEIRS, 0, 1);
        return sheet -> {
            double[] seen = counts.weights(sheet);
            return (Guesses.highest(new double[] {-seen[0], -seen[1], -seen[2]}, dice) + 1) % 3;
        };
    }

    static Rival markov(RandomGenerator dice) {
        Lens lens = Lens.any(dice);
        return answering(Guesses.counts(lens, dice.nextInt(1, lens == Lens.BOTH ? 3 : 6), kept(dice)), dice);
    }

    static Rival steps(RandomGenerator dice) {
        return answering(Guesses.steps(dice.nextInt(3) == 0 ? Lens.MINE : Lens.THEIRS, kept(dice)), dice);
    }

    static Rival matcher(RandomGenerator dice) {
        return answering(Guesses.longestMatch(Lens.any(dice), dice.nextInt(3, 30), dice.nextBoolean()), dice);
    }

    /** Counts in several contexts at once. */
    static Rival committee(RandomGenerator dice) {
        List<Guess> members = new ArrayList<>();
        List<Lens> lenses = dice.nextBoolean() ? List.of(Lens.any(dice)) : List.of(Lens.values());
        double kept = kept(dice);
        int deepest = dice.nextInt(1, 6);
        for (int depth = 0; depth <= deepest; depth++) {
            for (Lens lens : lenses) {
                members.add(Guesses.counts(lens, depth, kept));
            }
        }
        return answering(
                dice.nextBoolean() ? Guesses.surest(members) : Guesses.blend(members, dice.nextDouble(0.9, 1.5)), dice);
    }

    static Rival any(RandomGenerator dice) {
        return switch (dice.nextInt(7)) {
            case 0 -> frequency(dice);
            case 1 -> steps(dice);
            case 2 -> matcher(dice);
            case 3, 4 -> markov(dice);
            default -> committee(dice);
        };
    }

    /** Beats the likeliest hand, takes the best expected score, or beats a hand drawn by the weights. */
    private static Rival answering(Guess guess, RandomGenerator dice) {
        int style = dice.nextInt(7);
        return sheet -> {
            double[] weights = guess.weights(sheet);
            double[] merits = new double[3];
            for (int hand = 0; hand < 3; hand++) {
                double beaten = weights[(hand + 2) % 3];
                merits[hand] = switch (style) {
                    case 0 -> beaten * beaten / dice.nextExponential();
                    case 1, 2, 3 -> beaten - weights[(hand + 1) % 3];
                    default -> beaten;
                };
            }
            return Guesses.highest(merits, dice);
        };
    }

    private static double kept(RandomGenerator dice) {
        return dice.nextInt(5) < 3 ? 1 : 1 - Math.pow(10, dice.nextDouble(-2.3, -0.6));
    }
}
