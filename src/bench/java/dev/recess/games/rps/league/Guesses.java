package dev.recess.games.rps.league;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Ways for a rival to guess the other side's next hand. */
final class Guesses {

    /** A weight for each hand. Called exactly once before each throw. */
    @FunctionalInterface
    interface Guess {
        double[] weights(Sheet sheet);
    }

    private Guesses() {}

    /** Counts what followed the last few throws. */
    static Guess counts(Lens lens, int depth, double kept) {
        Map<Integer, double[]> followed = new HashMap<>();
        return sheet -> {
            if (sheet.size() > depth) {
                note(followed.computeIfAbsent(lens.key(sheet, 2, depth), key -> new double[3]), sheet.theirs(1), kept);
            }
            return followed.getOrDefault(lens.key(sheet, 1, depth), new double[3]);
        };
    }

    /** Counts the hands of the last few throws only. */
    static Guess window(int length) {
        return sheet -> {
            double[] counts = new double[3];
            for (int ago = 1; ago <= Math.min(length, sheet.size()); ago++) {
                counts[sheet.theirs(ago)]++;
            }
            return counts;
        };
    }

    /** Counts how far the other side steps from the last hand of either. */
    static Guess steps(Lens from, double kept) {
        double[] steps = new double[3];
        return sheet -> {
            note(steps, Math.floorMod(sheet.theirs(1) - from.symbol(sheet, 2), 3), kept);
            double[] weights = new double[3];
            for (int step = 0; step < 3; step++) {
                weights[(from.symbol(sheet, 1) + step) % 3] = steps[step];
            }
            return weights;
        };
    }

    /** What followed the longest earlier run that matches the present one: the latest such run, or all of them. */
    static Guess longestMatch(Lens lens, int most, boolean all) {
        return sheet -> {
            double[] weights = new double[3];
            int longest = 0;
            for (int ago = 1; ago < sheet.size() && (all || longest < most); ago++) {
                int run = 0;
                while (run < most
                        && ago + run < sheet.size()
                        && lens.symbol(sheet, run + 1) == lens.symbol(sheet, ago + run + 1)) {
                    run++;
                }
                if (run > longest) {
                    longest = run;
                    weights = new double[3];
                    weights[sheet.theirs(ago)]++;
                } else if (all && run == longest) {
                    weights[sheet.theirs(ago)]++;
                }
            }
            return weights;
        };
    }

    /** Adds up the guesses' shares, each counting {@code growth} times as much as the one before. */
    static Guess blend(List<Guess> guesses, double growth) {
        return sheet -> {
            double[] sum = new double[3];
            double say = 1;
            for (Guess guess : guesses) {
                double[] weights = guess.weights(sheet);
                for (int hand = 0; hand < 3; hand++) {
                    sum[hand] += say * weights[hand] / (weights[0] + weights[1] + weights[2] + 1);
                }
                say *= growth;
            }
            return sum;
        };
    }

    /** Goes by whichever guess is the most lopsided just now. */
    static Guess surest(List<Guess> guesses) {
        return sheet -> {
            double[] best = new double[3];
            double most = 0;
            for (Guess guess : guesses) {
                double[] weights = guess.weights(sheet);
                double total = weights[0] + weights[1] + weights[2];
                double sureness = (Math.max(weights[0], Math.max(weights[1], weights[2])) - total / 3) / (total + 3);
                if (sureness > most) {
                    most = sureness;
                    best = weights;
                }
            }
            return best;
        };
    }

    /** The place of the highest number, with ties decided by the dice. */
    static int highest(double[] numbers, RandomGenerator dice) {
        int best = 0;
        int ties = 1;
        for (int at = 1; at < numbers.length; at++) {
            if (numbers[at] > numbers[best]) {
                best = at;
                ties = 1;
            } else if (numbers[at] == numbers[best] && dice.nextInt(++ties) == 0) {
                best = at;
            }
        }
        return best;
    }

    private static void note(double[] counts, int seen, double kept) {
        for (int each = 0; each < 3; each++) {
            counts[each] = counts[each] * kept + (each == seen ? 1 : 0);
        }
    }
}
