package dev.recess.games.uno.rules;

import dev.recess.base.Named;

/** How well the computer plays. */
public enum BotLevel implements Named {
    EASY,
    NORMAL,
    EXPERT
}
