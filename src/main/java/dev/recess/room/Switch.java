package dev.recess.room;

import dev.recess.base.Named;

/** What a host can turn on and off. */
public enum Switch implements Named {
    PAUSED,
    LOCKED,
    TYPED_NAMES,
    REACTIONS,
    PRE_READER
}
