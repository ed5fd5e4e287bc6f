package dev.recess.games.rps.bots.model;

/** The part of a throw that makes two situations alike. */
enum ContextKind {
    PLAYER,
    COMPUTER,
    BOTH,
    OUTCOME;

    static final int SYMBOLS = 9;

    /** That part of a past throw as one number, with hands counted in steps up from {@code base}. */
    int symbol(PastThrows past, int ago, int base) {
        int player = (past.player(ago) + 3 - base) % 3;
        int computer = (past.computer(ago) + 3 - base) % 3;
        return switch (this) {
            case PLAYER -> player;
            case COMPUTER -> computer;
            case BOTH -> player * 3 + computer;
            case OUTCOME -> (player + 3 - computer) % 3;
        };
    }
}
