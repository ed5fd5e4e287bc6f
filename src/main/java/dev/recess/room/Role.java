package dev.recess.room;

import dev.recess.base.Named;

public enum Role implements Named {
    HOST,
    PLAYER,
    /** A read-only screen for the whole room, such as a projector. */
    DISPLAY
}
