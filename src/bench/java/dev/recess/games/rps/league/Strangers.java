package dev.recess.games.rps.league;

import java.util.HashMap;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Rivals built on ideas that no prior is fitted to, which show how the master copes with something new. */
final class Strangers {

    private Strangers() {}

    /** A perceptron over the last few throws. */
    static Rival perceptron(RandomGenerator dice) {
        int depth = dice.nextInt(2, 6);
        double[][][] weights = new double[depth][9][3];
        int[] guess = {0};
        return sheet -> {
            double[] sums = new double[3];
            for (int back = 0; back < depth; back++) {
                weights[back][Lens.BOTH.symbol(sheet, back + 2)][sheet.theirs(1)]++;
                weights[back][Lens.BOTH.symbol(sheet, back + 2)][guess[0]]--;
                for (int hand = 0; hand < 3; hand++) {
                    sums[hand] += weights[back][Lens.BOTH.symbol(sheet, back + 1)][hand];
                }
            }
            guess[0] = Guesses.highest(sums, dice);
            return (guess[0] + 1) % 3;
        };
    }

    /** Recalls what followed the last two hands, with memories that fade by a power law, and noisily. */
    static Rival forgetful(RandomGenerator dice) {
        double noise = dice.nextDouble(0.1, 0.5);
        return sheet -> {
            double[] strengths = new double[3];
            for (int ago = 1; ago < sheet.size(); ago++) {
                if (sheet.theirs(ago + 1) == sheet.theirs(1) && sheet.theirs(ago + 2) == sheet.theirs(2)) {
                    strengths[sheet.theirs(ago)] += 1 / Math.sqrt(ago);
                }
            }
            for (int hand = 0; hand < 3; hand++) {
                strengths[hand] *= Math.exp(noise * dice.nextGaussian());
            }
            return (Guesses.highest(strengths, dice) + 1) % 3;
        };
    }

    /** Parses the other side's hands into ever longer phrases, as the LZ78 compressor does. */
    static Rival compressor(RandomGenerator dice) {
        Map<String, double[]> phrases = new HashMap<>(Map.of("", new double[3]));
        StringBuilder phrase = new StringBuilder();
        return sheet -> {
            phrases.get(phrase.toString())[sheet.theirs(1)]++;
            if (phrases.putIfAbsent(phrase.append(sheet.theirs(1)).toString(), new double[3]) == null) {
                phrase.setLength(0);
            }
            return (Guesses.highest(phrases.get(phrase.toString()), dice) + 1) % 3;
        };
    }

    /** Learns only from rewards what each of its hands is worth after each throw. */
    static Rival reinforcer(RandomGenerator dice) {
        double pace = dice.nextDouble(0.05, 0.5);
        double[][] worth = new double[9][3];
        Rival greedy = sheet -> {
            double[] before = worth[Lens.BOTH.symbol(sheet, 2)];
            before[sheet.mine(1)] += pace * (Sheet.score(sheet.mine(1), sheet.theirs(1)) - before[sheet.mine(1)]);
            return Guesses.highest(worth[Lens.BOTH.symbol(sheet, 1)], dice);
        };
        return Habitual.sloppy(greedy, 0.1, dice);
    }

    /** Throws each hand in proportion to how much it regrets not having thrown it before. */
    static Rival regretter(RandomGenerator dice) {
        double[] regrets = new double[3];
        return sheet -> {
            double[] draws = new double[3];
            for (int hand = 0; hand < 3; hand++) {
                regrets[hand] += Sheet.score(hand, sheet.theirs(1)) - Sheet.score(sheet.mine(1), sheet.theirs(1));
                draws[hand] = Math.max(0, regrets[hand]) / dice.nextExponential();
            }
            return Guesses.highest(draws, dice);
        };
    }
}
