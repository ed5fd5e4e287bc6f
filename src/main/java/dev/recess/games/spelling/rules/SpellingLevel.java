package dev.recess.games.spelling.rules;

import dev.recess.base.Named;
import java.util.List;

/** How much of a word the player is given. The first four are the steps of {@link MetWord#level}, easiest first. */
public enum SpellingLevel implements Named {
    /** The word is shown and covered, and built from its own tiles. */
    LOOK,
    /** It is only heard. */
    LISTEN,
    /** The tiles include likely wrong letters. */
    CHOOSE,
    /** There is a whole alphabet instead of tiles. */
    TYPE,
    /** An option only: each word is put at the level that the player has reached with it. */
    AUTO;

    static SpellingLevel ofStep(int step) {
        return values()[Math.max(0, Math.min(step, TYPE.step()))];
    }

    int step() {
        return List.of(values()).indexOf(this);
    }
}
