package dev.recess.game;

import dev.recess.base.Sha256;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Chance as data: SHA-256 of a secret seed and a counter. The same seed replays the same game, and no number of seen
 * rolls predicts the next. An instance is a cursor for one step of one game.
 */
public final class Dice implements RandomGenerator {

    private static final int ROLLS_PER_BLOCK = 4;

    private final String seed;
    private long rolls;
    private long blockNumber = -1;
    private ByteBuffer block = ByteBuffer.allocate(0);

    public Dice(String seed) {
        this(seed, 0);
    }

    public Dice(String seed, long rolls) {
        this.seed = seed;
        this.rolls = rolls;
    }

    /** How far along the stream this is. */
    public long rolls() {
        return rolls;
    }

    @Override
    public long nextLong() {
        if (blockNumber != rolls / ROLLS_PER_BLOCK) {
            blockNumber = rolls / ROLLS_PER_BLOCK;
            block = ByteBuffer.wrap(Sha256.of((seed + ":" + blockNumber).getBytes(StandardCharsets.UTF_8)));
        }
        return block.getLong((int) (rolls++ % ROLLS_PER_BLOCK) * Long.BYTES);
    }

    public <T> T pick(List<T> items) {
        return items.get(nextInt(items.size()));
    }

    public <T> List<T> shuffled(Collection<T> items) {
        List<T> order = new ArrayList<>(items);
        for (int last = order.size() - 1; last > 0; last--) {
            Collections.swap(order, last, nextInt(last + 1));
        }
        return List.copyOf(order);
    }
}
