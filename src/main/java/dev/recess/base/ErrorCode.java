package dev.recess.base;

/** The stable reasons for a refusal, each with its HTTP status. */
public enum ErrorCode implements Named {
    INVALID_REQUEST(400),
    UNAUTHENTICATED(401),
    FORBIDDEN(403),
    NO_SUCH_ROOM(404),
    NO_SUCH_TABLE(404),
    PAUSED(409),
    STALE_TURN(409),
    NOT_YOUR_TURN(409),
    ILLEGAL_MOVE(409),
    NAME_TAKEN(409),
    ROOM_LOCKED(409),
    ROOM_FULL(409),
    TOO_FEW_PLAYERS(409),
    STILL_PLAYING(409),
    TOO_LARGE(413),
    INVALID_NAME(422),
    INVALID_WORD(422),
    UNREADABLE_LIST(422),
    RATE_LIMITED(429),
    UNAVAILABLE(503);

    private final int status;

    ErrorCode(int status) {
        this.status = status;
    }

    public int status() {
        return status;
    }
}
