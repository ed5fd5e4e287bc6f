package dev.recess.games.rps.bots.model;

/** What both sides threw in one kind of situation, as counts with several rates of exponential decay. */
final class Tally {

    /** How much of a count is left after each further visit: from never forgetting to knowing only the last. */
    private static final float[] KEPT = {1, 0.93f, 0.7f, 0};

    private static final int SIDE = KEPT.length * 3;

    /** For each side: the shares at each rate of decay, then the commonest, the rarest and the best target. */
    static final int FEATURES = 2 * (KEPT.length + 3);

    static final Tally EMPTY = new Tally();

    private final float[] counts = new float[2 * SIDE];

    void add(int player, int computer) {
        for (int rate = 0; rate < KEPT.length; rate++) {
            for (int hand = 0; hand < 3; hand++) {
                int at = rate * 3 + hand;
                counts[at] = counts[at] * KEPT[rate] + (hand == player ? 1 : 0);
                counts[SIDE + at] = counts[SIDE + at] * KEPT[rate] + (hand == computer ? 1 : 0);
            }
        }
    }

    /** The computer's own habits are features too: a player who has noticed them throws one step up from them. */
    void write(Features features, int base) {
        write(features, 0, base);
        write(features, SIDE, base + 1);
    }

    private void write(Features features, int side, int base) {
        for (int at = side; at < side + SIDE; at += 3) {
            // The added count makes a few sightings a weak feature.
            float share = 1 / (counts[at] + counts[at + 1] + counts[at + 2] + 1);
            features.add(base, counts[at] * share, counts[at + 1] * share, counts[at + 2] * share);
        }
        float rock = counts[side];
        float paper = counts[side + 1];
        float scissors = counts[side + 2];
        // Programs act on who leads, however narrowly, and shares would hide that.
        writeLeader(features, base, rock, paper, scissors);
        writeLeader(features, base, -rock, -paper, -scissors);
        writeLeader(features, base, rock - scissors, paper - rock, scissors - paper);
    }

    private static void writeLeader(Features features, int base, float rock, float paper, float scissors) {
        features.add(
                base,
                rock >= paper && rock >= scissors ? 0.5f : 0,
                paper >= rock && paper >= scissors ? 0.5f : 0,
                scissors >= rock && scissors >= paper ? 0.5f : 0);
    }
}
