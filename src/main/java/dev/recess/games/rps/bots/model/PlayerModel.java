package dev.recess.games.rps.bots.model;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A model of one player: a Bayesian mixture of forecasters, each with a prior for another kind of player. Its state
 * depends on the throws alone, so it can always be rebuilt from them. Not thread-safe.
 */
public final class PlayerModel {

    /** Most players are people, and the first forecaster is theirs. */
    private static final double FIRST_WEIGHT = 0.96;

    /** Spread evenly after each throw, so that a forecaster can come back when the player changes. */
    private static final double SHARED_WEIGHT = 0.001;

    /** Random noise settles close calls, so that no opening can be learnt by heart. */
    private static final double NOISE = 0.04;

    /** Larger, or every stranger would meet the same first hand. */
    private static final double FIRST_NOISE = 0.3;

    /** Read on first use, so that fitting new priors does not need the old ones. */
    private static final class Shipped {
        static final List<Prior> PRIORS = Prior.KINDS.stream().map(Prior::read).toList();
    }

    private final Features features = new Features();
    private final ExploitGuard guard = new ExploitGuard();
    private final List<Forecaster> forecasters;
    private final double[] weights;

    /** The expected score of each of the computer's hands. */
    private final double[] gains = new double[3];

    private int seen;

    public PlayerModel() {
        this(Shipped.PRIORS);
    }

    PlayerModel(List<Prior> priors) {
        forecasters = priors.stream().map(Forecaster::new).toList();
        weights = new double[priors.size()];
        Arrays.setAll(weights, each -> each == 0 ? FIRST_WEIGHT : (1 - FIRST_WEIGHT) / (weights.length - 1));
        forecast();
    }

    /** The computer's next hand. Asking changes nothing. */
    public int pick(RandomGenerator dice) {
        if (guard.exploited()) {
            return dice.nextInt(3);
        }
        double noise = seen == 0 ? FIRST_NOISE : NOISE;
        return best(
                Arrays.stream(gains).map(gain -> gain + dice.nextDouble(noise)).toArray());
    }

    public void learn(int player, int computer) {
        guard.note((best(gains) - player + 4) % 3 - 1);
        double sum = 0;
        for (int each = 0; each < weights.length; each++) {
            Forecaster forecaster = forecasters.get(each);
            weights[each] *= forecaster.chances[player];
            sum += weights[each];
            forecaster.learn(features.table(), player, seen);
        }
        for (int each = 0; each < weights.length; each++) {
            weights[each] = (1 - SHARED_WEIGHT) * weights[each] / sum + SHARED_WEIGHT / weights.length;
        }
        seen++;
        features.learn(player, computer);
        forecast();
    }

    private void forecast() {
        Arrays.fill(gains, 0);
        for (int each = 0; each < weights.length; each++) {
            Forecaster forecaster = forecasters.get(each);
            forecaster.forecast(features.table());
            for (int hand = 0; hand < 3; hand++) {
                gains[hand] +=
                        weights[each] * (forecaster.chances[(hand + 2) % 3] - forecaster.chances[(hand + 1) % 3]);
            }
        }
    }

    private static int best(double[] merits) {
        int better = merits[1] > merits[0] ? 1 : 0;
        return merits[2] > merits[better] ? 2 : better;
    }
}
