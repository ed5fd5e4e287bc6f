package dev.recess.web.error;

import dev.recess.base.ErrorCode;
import org.springframework.http.HttpStatus;

/** The HTTP status of each error code. */
public final class ErrorStatus {

    private ErrorStatus() {}

    public static HttpStatus of(ErrorCode code) {
        return switch (code) {
            case INVALID_REQUEST -> HttpStatus.BAD_REQUEST;
            case UNAUTHENTICATED -> HttpStatus.UNAUTHORIZED;
            case FORBIDDEN -> HttpStatus.FORBIDDEN;
            case NO_SUCH_ROOM, NO_SUCH_TABLE -> HttpStatus.NOT_FOUND;
            case PAUSED,
                    STALE_TURN,
                    NOT_YOUR_TURN,
                    ILLEGAL_MOVE,
                    NAME_TAKEN,
                    ROOM_LOCKED,
                    ROOM_FULL,
                    TOO_FEW_PLAYERS,
                    STILL_PLAYING -> HttpStatus.CONFLICT;
            case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case INVALID_NAME, INVALID_WORD, UNREADABLE_LIST -> HttpStatus.UNPROCESSABLE_CONTENT;
            case RATE_LIMITED -> HttpStatus.TOO_MANY_REQUESTS;
            case UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
        };
    }
}
