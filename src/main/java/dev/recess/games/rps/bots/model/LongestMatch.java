package dev.recess.games.rps.bots.model;

import java.util.Arrays;

/** History matching: counts what followed the longest earlier runs that equal the latest throws. */
final class LongestMatch implements FeatureSource {

    private static final int LONGEST = 24;
    private static final int MOST_RECALLED = 12;

    private final ContextKind kind;
    private byte[] symbols = new byte[32];

    /** For each earlier throw, how many before it match those before the coming one. */
    private byte[] runs = new byte[symbols.length];

    LongestMatch(ContextKind kind) {
        this.kind = kind;
    }

    @Override
    public void learn(PastThrows past) {
        int last = past.size() - 1;
        if (last == symbols.length) {
            symbols = Arrays.copyOf(symbols, last * 2);
            runs = Arrays.copyOf(runs, last * 2);
        }
        symbols[last] = (byte) kind.symbol(past, 1, 0);
        for (int at = last; at > 0; at--) {
            runs[at] = (byte) (symbols[at - 1] == symbols[last] ? Math.min(LONGEST, runs[at - 1] + 1) : 0);
        }
    }

    @Override
    public void writeFeatures(PastThrows past, Features features) {
        int longest = 1;
        int found = 0;
        int[] latest = new int[MOST_RECALLED];
        for (int at = past.size() - 1; at > 0; at--) {
            if (runs[at] > longest) {
                longest = runs[at];
                found = 0;
            }
            if (runs[at] == longest && found < MOST_RECALLED) {
                latest[found++] = past.size() - at;
            }
        }
        Tally tally = new Tally();
        while (found > 0) {
            int ago = latest[--found];
            tally.add(past.player(ago), past.computer(ago));
        }
        tally.write(features, 0);
    }
}
