package dev.recess.games.scramble;

import dev.recess.base.Named;

/** When the guesser gets a word's picture or hint. */
enum HintTime implements Named {
    AT_ONCE,
    AFTER_MISS,
    NEVER;

    boolean shows(int misses) {
        return this == AT_ONCE || (this == AFTER_MISS && misses > 0);
    }
}
