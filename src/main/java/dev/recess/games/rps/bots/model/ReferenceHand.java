package dev.recess.games.rps.bots.model;

/** The hand that others are counted from, so that "one up from my last" is one habit and not three. */
enum ReferenceHand {
    ROCK,
    PLAYERS_LAST,
    COMPUTERS_LAST,
    PLAYERS_LAST_BUT_ONE,
    COMPUTERS_LAST_BUT_ONE,
    SUM_OF_LAST,
    /** The hand that neither threw, or after a tie the one that both did. */
    LEFT_OUT;

    int hand(PastThrows past) {
        return switch (this) {
            case ROCK -> 0;
            case PLAYERS_LAST -> past.player(1);
            case COMPUTERS_LAST -> past.computer(1);
            case PLAYERS_LAST_BUT_ONE -> past.player(2);
            case COMPUTERS_LAST_BUT_ONE -> past.computer(2);
            case SUM_OF_LAST -> (past.player(1) + past.computer(1)) % 3;
            case LEFT_OUT -> (6 - past.player(1) - past.computer(1)) % 3;
        };
    }
}
