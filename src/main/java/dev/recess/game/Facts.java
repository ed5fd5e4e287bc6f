package dev.recess.game;

import org.jspecify.annotations.Nullable;

/**
 * What a round means for the person in one seat.
 *
 * @param counts false if it got nowhere, although they moved
 * @param earned whether a win of their seat is their own doing
 * @param note a few kilobytes at most, which {@link Game#remember} adds to what the game knows of them
 */
public record Facts(
        boolean counts, boolean earned, @Nullable String note) {

    /** A round with nothing to remember, whose win is the person's if they made their seat's last move. */
    public static Facts plain(OwnPlay own) {
        return new Facts(true, own.movedLast(), null);
    }

    /** Whether a winning score stands without the points that others made for the person. */
    public static boolean winsAlone(int score, int ownPoints, int opponentsScore) {
        return ownPoints == score || ownPoints > opponentsScore;
    }
}
