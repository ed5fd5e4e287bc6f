package dev.recess.games.rps;

import org.jspecify.annotations.Nullable;

/**
 * What a player takes from one match to the next.
 *
 * @param rung where they are on the pattern ladder
 * @param seen their recent throws against the master, which so knows them from the start of a rematch
 */
record Note(int rung, History seen) {

    static final Note NEWCOMER = new Note(1, History.EMPTY);

    private static final int MOST_SEEN = 240;

    static Note read(@Nullable String text) {
        if (text == null || !text.matches("[1-9](:[0-9a-f]{0," + MOST_SEEN + "})?")) {
            return NEWCOMER;
        }
        int rung = Math.min(Rungs.TOP, Character.digit(text.charAt(0), 10));
        return new Note(rung, new History(text.length() == 1 ? "" : text.substring(2)));
    }

    Note on(int reached) {
        return new Note(reached, seen);
    }

    /** Forgets seldom and much, because the master must then learn the rest again. */
    Note having(History more) {
        History all = seen.then(more);
        return new Note(rung, all.size() <= MOST_SEEN ? all : all.recent(MOST_SEEN / 4));
    }

    String text() {
        return rung + ":" + seen.packed();
    }
}
