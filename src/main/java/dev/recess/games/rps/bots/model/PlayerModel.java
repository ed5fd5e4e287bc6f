package dev.recess.games.rps.bots.model;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A model of one player. Several forecasters, each expecting another kind of player, are trusted by how well they have
 * foreseen this one. What it knows depends on the throws alone, so it can always be rebuilt from them. Not thread-safe.
 */
public final class PlayerModel {

    /** Most players are people, and the first forecaster is theirs. */
    private static final double TRUST_IN_FIRST = 0.96;

    /** Spread evenly after each throw, so that a forecaster can come back when the player changes. */
    private static final double TRUST_SHARED = 0.001;

    /** The dice settle close calls, so that no opening can be learnt by heart. */
    private static final double WHIM = 0.04;

    /** Larger, or every stranger would meet the same first hand. */
    private static final double FIRST_WHIM = 0.3;

    /** Read on first use, so that fitting new priors does not need the old ones. */
    private static final class Shipped {
        static final List<Prior> PRIORS = Prior.KINDS.stream().map(Prior::read).toList();
    }

    private final Features clues = new Features();
    private final ExploitGuard caution = new ExploitGuard();
    private final List<Forecaster> forecasters;
    private final double[] trust;

    /** The expected score of each of the computer's hands. */
    private final double[] gains = new double[3];

    private int seen;

    public PlayerModel() {
        this(Shipped.PRIORS);
    }

    PlayerModel(List<Prior> priors) {
        forecasters = priors.stream().map(Forecaster::new).toList();
        trust = new double[priors.size()];
        Arrays.setAll(trust, each -> each == 0 ? TRUST_IN_FIRST : (1 - TRUST_IN_FIRST) / (trust.length - 1));
        think();
    }

    /** The computer's next hand. Asking changes nothing. */
    public int pick(RandomGenerator dice) {
        if (caution.outguessed()) {
            return dice.nextInt(3);
        }
        double whim = seen == 0 ? FIRST_WHIM : WHIM;
        return best(
                Arrays.stream(gains).map(gain -> gain + dice.nextDouble(whim)).toArray());
    }

    public void learn(int player, int computer) {
        caution.note((best(gains) - player + 4) % 3 - 1);
        double sum = 0;
        for (int each = 0; each < trust.length; each++) {
            Forecaster forecaster = forecasters.get(each);
            trust[each] *= forecaster.chances[player];
            sum += trust[each];
            forecaster.learn(clues.table(), player, seen);
        }
        for (int each = 0; each < trust.length; each++) {
            trust[each] = (1 - TRUST_SHARED) * trust[each] / sum + TRUST_SHARED / trust.length;
        }
        seen++;
        clues.learn(player, computer);
        think();
    }

    private void think() {
        Arrays.fill(gains, 0);
        for (int each = 0; each < trust.length; each++) {
            Forecaster forecaster = forecasters.get(each);
            forecaster.forecast(clues.table());
            for (int hand = 0; hand < 3; hand++) {
                gains[hand] += trust[each] * (forecaster.chances[(hand + 2) % 3] - forecaster.chances[(hand + 1) % 3]);
            }
        }
    }

    private static int best(double[] merits) {
        int better = merits[1] > merits[0] ? 1 : 0;
        return merits[2] > merits[better] ? 2 : better;
    }
}
