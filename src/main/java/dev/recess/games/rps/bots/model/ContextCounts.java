package dev.recess.games.rps.bots.model;

import java.util.HashMap;
import java.util.Map;

/** Situations are alike when their last few throws are, and they fall on the same beat of a rhythm. */
final class ContextCounts implements FeatureSource {

    private final ReferenceHand base;
    private final ContextKind watched;
    private final int depth;
    private final int rhythm;
    private final Map<Integer, Tally> tallies = new HashMap<>();
    private int situation;
    private int from;

    ContextCounts(ReferenceHand base, ContextKind watched, int depth, int rhythm) {
        this.base = base;
        this.watched = watched;
        this.depth = depth;
        this.rhythm = rhythm;
    }

    @Override
    public void learn(PastThrows past) {
        if (past.size() > Math.max(depth, base == ReferenceHand.ROCK ? 0 : 1)) {
            tallies.computeIfAbsent(situation, unseen -> new Tally())
                    .add((past.player(1) + 3 - from) % 3, (past.computer(1) + 3 - from) % 3);
        }
    }

    @Override
    public void recall(PastThrows past, Features clues) {
        from = base.hand(past);
        situation = past.size() % rhythm;
        for (int ago = 1; ago <= depth; ago++) {
            situation = situation * ContextKind.SYMBOLS + watched.symbol(past, ago, from);
        }
        tallies.getOrDefault(situation, Tally.EMPTY).write(clues, from);
    }
}
