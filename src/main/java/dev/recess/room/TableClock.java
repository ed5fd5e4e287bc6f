package dev.recess.room;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Ties a table's own time to the room's clock.
 *
 * @param elapsed table time at the game's last step, or at the last pause
 * @param since the room's time at which it was {@code elapsed}; null while the clock stands still
 * @param grace how long after {@code since} the countdown starts to run, because a player could not look at the table
 */
public record TableClock(long elapsed, @Nullable Long since, boolean paused, long grace) {

    /** The longest hold, so that nobody can stall a table that has a countdown. */
    private static final long HOLD_MILLIS = 5 * 60_000;

    public static TableClock startedAt(long now) {
        return new TableClock(0, now, false, 0);
    }

    public boolean running() {
        return since != null;
    }

    long read(long now) {
        return since == null ? elapsed : elapsed + Math.max(0, now - since - grace);
    }

    /** When this running clock will show a table time. */
    public long wallTime(long tableTime) {
        return Objects.requireNonNull(since) + tableTime - elapsed;
    }

    /** When a countdown that ends at this table time runs out. Bots go by {@link #wallTime}, and ignore a hold. */
    public long dueTime(long tableTime) {
        return wallTime(tableTime) + grace;
    }

    public boolean held() {
        return grace == HOLD_MILLIS;
    }

    /** Gives back the time since the last step, and keeps the countdown from running. */
    public TableClock hold() {
        return new TableClock(elapsed, since, paused, HOLD_MILLIS);
    }

    /** Lets the countdown run from now. {@code since} stays, so that holding again gains no more than one hold. */
    public TableClock release(long now) {
        long used = since == null ? 0 : Math.max(0, now - since);
        return held() ? new TableClock(elapsed, since, paused, Math.min(used, HOLD_MILLIS - 1)) : this;
    }

    /** A hold ends with its turn. */
    TableClock stepped(long now, boolean sameTurn) {
        return new TableClock(read(now), since == null ? null : now, paused, sameTurn ? lastingGrace() : 0);
    }

    /** For a room's clock that is set forward by so much. */
    public TableClock shifted(long millis) {
        return since == null ? this : new TableClock(elapsed, since + millis, paused, grace);
    }

    /** Gives back the time since the last step, which the players could not use. */
    public TableClock withTimeGivenBack(long now) {
        return since == null ? this : new TableClock(elapsed, now, paused, lastingGrace());
    }

    /** A pause keeps the time that is left. With nobody there, the clock goes back to the last step and waits. */
    public TableClock following(boolean pause, boolean anybodyThere, long now) {
        if (pause) {
            return paused ? this : new TableClock(read(now), null, true, lastingGrace());
        }
        if (anybodyThere == running() && !paused) {
            return this;
        }
        return new TableClock(elapsed, anybodyThere ? now : null, false, lastingGrace());
    }

    private long lastingGrace() {
        return held() ? grace : 0;
    }
}
