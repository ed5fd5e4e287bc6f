package dev.recess.games.rps.bots.model;

/** What both sides threw in one kind of situation, counted with long and short memories. */
final class Tally {

    /** How much of a count is left after each further visit: from never forgetting to knowing only the last. */
    private static final float[] KEPT = {1, 0.93f, 0.7f, 0};

    private static final int SIDE = KEPT.length * 3;

    /** For each side: the shares at each length of memory, then the commonest, the rarest and the best target. */
    static final int CLUES = 2 * (KEPT.length + 3);

    static final Tally EMPTY = new Tally();

    private final float[] counts = new float[2 * SIDE];

    void add(int player, int computer) {
        for (int memory = 0; memory < KEPT.length; memory++) {
            for (int hand = 0; hand < 3; hand++) {
                int at = memory * 3 + hand;
                counts[at] = counts[at] * KEPT[memory] + (hand == player ? 1 : 0);
                counts[SIDE + at] = counts[SIDE + at] * KEPT[memory] + (hand == computer ? 1 : 0);
            }
        }
    }

    /** The computer's own habits are clues too: a player who has noticed them throws one step up from them. */
    void write(Features clues, int base) {
        write(clues, 0, base);
        write(clues, SIDE, base + 1);
    }

    private void write(Features clues, int side, int base) {
        for (int at = side; at < side + SIDE; at += 3) {
            // The added count makes a few sightings a weak clue.
            float share = 1 / (counts[at] + counts[at + 1] + counts[at + 2] + 1);
            clues.add(base, counts[at] * share, counts[at + 1] * share, counts[at + 2] * share);
        }
        float rock = counts[side];
        float paper = counts[side + 1];
        float scissors = counts[side + 2];
        // Programs act on who leads, however narrowly, and shares would hide that.
        writeLeader(clues, base, rock, paper, scissors);
        writeLeader(clues, base, -rock, -paper, -scissors);
        writeLeader(clues, base, rock - scissors, paper - rock, scissors - paper);
    }

    private static void writeLeader(Features clues, int base, float rock, float paper, float scissors) {
        clues.add(
                base,
                rock >= paper && rock >= scissors ? 0.5f : 0,
                paper >= rock && paper >= scissors ? 0.5f : 0,
                scissors >= rock && scissors >= paper ? 0.5f : 0);
    }
}
