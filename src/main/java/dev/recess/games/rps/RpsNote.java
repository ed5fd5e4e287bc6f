package dev.recess.games.rps;

import dev.recess.games.rps.bots.Rungs;
import dev.recess.games.rps.rules.ThrowHistory;
import org.jspecify.annotations.Nullable;

/**
 * What a player takes from one match to the next.
 *
 * @param rung where they are on the pattern ladder
 * @param seen their recent throws against the master, so that it knows them from the start of a rematch
 */
public record RpsNote(int rung, ThrowHistory seen) {

    static final RpsNote NEWCOMER = new RpsNote(1, ThrowHistory.EMPTY);

    private static final int MOST_SEEN = 240;

    public static RpsNote read(@Nullable String text) {
        if (text == null || !text.matches("[1-9](:[0-9a-f]{0," + MOST_SEEN + "})?")) {
            return NEWCOMER;
        }
        int rung = Math.min(Rungs.TOP, Character.digit(text.charAt(0), 10));
        return new RpsNote(rung, new ThrowHistory(text.length() == 1 ? "" : text.substring(2)));
    }

    RpsNote then(RpsNote later) {
        return new RpsNote(Math.max(rung, later.rung), seen).having(later.seen);
    }

    /** Drops old throws in large batches, because each drop makes the master rebuild its model. */
    RpsNote having(ThrowHistory more) {
        ThrowHistory all = seen.then(more);
        return new RpsNote(rung, all.size() <= MOST_SEEN ? all : all.recent(MOST_SEEN / 4));
    }

    String text() {
        return rung + ":" + seen.packed();
    }
}
