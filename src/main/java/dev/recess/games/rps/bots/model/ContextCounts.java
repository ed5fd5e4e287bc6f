package dev.recess.games.rps.bots.model;

import java.util.HashMap;
import java.util.Map;

/** An n-gram model: counts by the last few throws, and by the throw's position in a period. */
final class ContextCounts implements FeatureSource {

    private final ReferenceHand base;
    private final ContextKind kind;
    private final int depth;
    private final int period;
    private final Map<Integer, Tally> tallies = new HashMap<>();
    private int situation;
    private int from;

    ContextCounts(ReferenceHand base, ContextKind kind, int depth, int period) {
        this.base = base;
        this.kind = kind;
        this.depth = depth;
        this.period = period;
    }

    @Override
    public void learn(PastThrows past) {
        if (past.size() > Math.max(depth, base == ReferenceHand.ROCK ? 0 : 1)) {
            tallies.computeIfAbsent(situation, unseen -> new Tally())
                    .add((past.player(1) + 3 - from) % 3, (past.computer(1) + 3 - from) % 3);
        }
    }

    @Override
    public void writeFeatures(PastThrows past, Features features) {
        from = base.hand(past);
        situation = past.size() % period;
        for (int ago = 1; ago <= depth; ago++) {
            situation = situation * ContextKind.SYMBOLS + kind.symbol(past, ago, from);
        }
        tallies.getOrDefault(situation, Tally.EMPTY).write(features, from);
    }
}
