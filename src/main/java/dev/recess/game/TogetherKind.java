package dev.recess.game;

import dev.recess.base.Named;

/** The two ways in which a class works through a list at the teacher's pace. */
public enum TogetherKind implements Named {
    /** Everyone solves the same scramble, and sees the word once it is closed. */
    WARM_UP,
    /** The teacher says each word, and pupils spell it with no help. */
    TEST
}
