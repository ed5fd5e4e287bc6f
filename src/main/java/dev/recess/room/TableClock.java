package dev.recess.room;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Ties a table's own time to the room's clock.
 *
 * @param elapsed table time at the game's last step, or at the last pause
 * @param since the room's time at which it was {@code elapsed}; null while the clock stands still
 */
public record TableClock(long elapsed, @Nullable Long since, boolean paused) {

    public static TableClock startedAt(long now) {
        return new TableClock(0, now, false);
    }

    public boolean running() {
        return since != null;
    }

    long read(long now) {
        return since == null ? elapsed : elapsed + Math.max(0, now - since);
    }

    /** When this running clock will show a table time. */
    public long wallTime(long tableTime) {
        return Objects.requireNonNull(since) + tableTime - elapsed;
    }

    TableClock stepped(long now) {
        return since == null ? this : new TableClock(read(now), now, paused);
    }

    /** For a room's clock that is set forward by so much. */
    public TableClock shifted(long millis) {
        return since == null ? this : new TableClock(elapsed, since + millis, paused);
    }

    /** Gives back the time since the last step, which the players could not use. */
    public TableClock withTimeGivenBack(long now) {
        return since == null ? this : new TableClock(elapsed, now, paused);
    }

    /** A pause keeps the time that is left. With nobody there, the clock goes back to the last step and waits. */
    public TableClock following(boolean pause, boolean anybodyThere, long now) {
        if (pause) {
            return paused ? this : new TableClock(read(now), null, true);
        }
        if (anybodyThere == running() && !paused) {
            return this;
        }
        return new TableClock(elapsed, anybodyThere ? now : null, false);
    }
}
