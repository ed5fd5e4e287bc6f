package dev.recess.games.scramble.rules;

import dev.recess.base.Named;

/** When the guesser gets a word's picture or clue. */
public enum HintTime implements Named {
    AT_ONCE,
    AFTER_MISS,
    NEVER;

    public boolean shows(int misses) {
        return this == AT_ONCE || (this == AFTER_MISS && misses > 0);
    }
}
