package dev.recess.game;

/**
 * A check of {@link GameConformance} that runs only in some states. One that applies to a game and never runs fails the
 * suite, which would otherwise pass without having looked.
 */
public enum ConditionalCheck {
    OFFERED_MOVE("a move was on offer"),
    BOT_MOVE("a bot moved"),
    TIME_UP("a timer ran out"),
    OUT_OF_TURN("a seat had no move while another was waited for"),
    SECRET_IN_VIEW("withAnotherSecret changed the state"),
    SECRET_IN_BOT("a bot chose while a secret that it cannot see was changed"),
    SECRET_IN_HINT("a hint was given while a secret that its seat cannot see was changed");

    private final String condition;

    ConditionalCheck(String condition) {
        this.condition = condition;
    }

    String condition() {
        return condition;
    }
}
