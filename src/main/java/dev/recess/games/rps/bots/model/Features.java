package dev.recess.games.rps.bots.model;

import static dev.recess.games.rps.bots.model.ContextKind.BOTH;
import static dev.recess.games.rps.bots.model.ContextKind.COMPUTER;
import static dev.recess.games.rps.bots.model.ContextKind.OUTCOME;
import static dev.recess.games.rps.bots.model.ContextKind.PLAYER;

import java.util.ArrayList;
import java.util.List;

/**
 * All that the past says about the player's next hand, as a table with a row for each hand and a column for each
 * feature. The priors have a line for each column, so a change here means fitting them again.
 */
final class Features {

    private static final int FIXED_FEATURES = 4;
    private static final float ROTATED = (float) (1 / Math.sqrt(3));

    static final int COUNT = 2 * (sources().size() * Tally.FEATURES + FIXED_FEATURES);

    private final PastThrows past = new PastThrows();
    private final List<FeatureSource> sources = sources();
    private final float[][] table = new float[3][COUNT];
    private int written;

    Features() {
        writeFeatures();
    }

    /** The same arrays every time, overwritten by each throw. */
    float[][] table() {
        return table;
    }

    void learn(int player, int computer) {
        past.add(player, computer);
        sources.forEach(source -> source.learn(past));
        writeFeatures();
    }

    /**
     * Adds how much a feature favours the base and the two hands above it. It gets a second column, rotated: with
     * both, weights can make it point at any hand, as it must against someone who thinks a step ahead.
     */
    void add(int base, float same, float above, float below) {
        float mean = (same + above + below) * (1f / 3);
        put(base % 3, same - mean, below - above);
        put((base + 1) % 3, above - mean, same - below);
        put((base + 2) % 3, below - mean, above - same);
        written += 2;
    }

    private void put(int hand, float straight, float rotated) {
        table[hand][written] = straight;
        table[hand][written + 1] = rotated * ROTATED;
    }

    private void writeFeatures() {
        written = 0;
        sources.forEach(source -> source.writeFeatures(past, this));
        // Features without counts: a liking for one hand, and staying or moving on after each outcome.
        add(0, 1, 0, 0);
        for (int outcome = 0; outcome < 3; outcome++) {
            add(past.player(1), past.size() > 0 && OUTCOME.symbol(past, 1, 0) == outcome ? 1 : 0, 0, 0);
        }
    }

    private static List<FeatureSource> sources() {
        List<FeatureSource> all = new ArrayList<>();
        for (ReferenceHand base : ReferenceHand.values()) {
            all.add(new ContextCounts(base, BOTH, 0, 1));
        }
        contexts(all, ReferenceHand.ROCK, PLAYER, 1, 4);
        contexts(all, ReferenceHand.ROCK, COMPUTER, 1, 4);
        contexts(all, ReferenceHand.ROCK, BOTH, 1, 3);
        contexts(all, ReferenceHand.ROCK, OUTCOME, 1, 1);
        contexts(all, ReferenceHand.PLAYERS_LAST, PLAYER, 2, 5);
        contexts(all, ReferenceHand.PLAYERS_LAST, BOTH, 1, 3);
        contexts(all, ReferenceHand.PLAYERS_LAST, OUTCOME, 2, 2);
        contexts(all, ReferenceHand.COMPUTERS_LAST, COMPUTER, 2, 3);
        for (int period : List.of(2, 5, 6)) {
            all.add(new ContextCounts(ReferenceHand.ROCK, BOTH, 0, period));
            all.add(new ContextCounts(ReferenceHand.PLAYERS_LAST, BOTH, 0, period));
        }
        all.addAll(List.of(new LongestMatch(PLAYER), new LongestMatch(COMPUTER), new LongestMatch(BOTH)));
        return all;
    }

    private static void contexts(
            List<FeatureSource> all, ReferenceHand base, ContextKind kind, int shallowest, int deepest) {
        for (int depth = shallowest; depth <= deepest; depth++) {
            all.add(new ContextCounts(base, kind, depth, 1));
        }
    }
}
