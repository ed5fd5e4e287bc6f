package dev.recess.classroom.progress;

import dev.recess.base.Named;
import dev.recess.game.Attempt;

/** How a word went the last time that a pupil tried it. Saved totals hold the ordinal, so add new ones last. */
public enum LatestResult implements Named {
    FIRST_TRY,
    AFTER_TRIES,
    MISSED,
    /** Tried, and not got right before the round stopped. */
    UNFINISHED,
    /** Solved, with no record of the tries. */
    SOLVED;

    /** @param copied it had just been shown to them after a miss */
    static LatestResult of(Attempt attempt, boolean copied) {
        return switch (attempt.outcome()) {
            case MISSED -> MISSED;
            case UNFINISHED -> UNFINISHED;
            case SOLVED -> {
                if (attempt.misspellings() == null) {
                    yield SOLVED;
                }
                yield attempt.rightAtOnce() && !copied ? FIRST_TRY : AFTER_TRIES;
            }
        };
    }
}
