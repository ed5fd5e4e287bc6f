package dev.recess.base;

/** The stable reasons for a refusal, as clients see them. */
public enum ErrorCode implements Named {
    INVALID_REQUEST,
    UNAUTHENTICATED,
    FORBIDDEN,
    NO_SUCH_ROOM,
    NO_SUCH_TABLE,
    PAUSED,
    STALE_TURN,
    NOT_YOUR_TURN,
    ILLEGAL_MOVE,
    NAME_TAKEN,
    ROOM_LOCKED,
    ROOM_FULL,
    TOO_FEW_PLAYERS,
    STILL_PLAYING,
    TOO_LARGE,
    INVALID_NAME,
    INVALID_WORD,
    UNREADABLE_LIST,
    RATE_LIMITED,
    UNAVAILABLE
}
