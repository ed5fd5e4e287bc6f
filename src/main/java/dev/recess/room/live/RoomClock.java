package dev.recess.room.live;

import dev.recess.base.Timers;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The clock of one open room, which its saved times and its views' deadlines refer to. It is set from the wall clock when
 * the room opens and then runs on the monotonic one, so a step of the wall clock changes no interval.
 */
final class RoomClock {

    /** Following the wall clock makes clients reconnect, so small corrections, which some hosts make often, are ignored. */
    static final long TOLERANCE_MILLIS = 30_000;

    private final Timers timers;
    private final AtomicLong offset;

    /** @param earliest a time that the room has already seen, which is in the future if the wall clock was set back since */
    RoomClock(Timers timers, long earliest) {
        this.timers = timers;
        this.offset = new AtomicLong(Math.max(timers.now(), earliest) - timers.monotonic());
    }

    /** Milliseconds since 1970. */
    long now() {
        return timers.monotonic() + offset.get();
    }

    /** What to add to this clock to get the wall clock, or 0 while they are within the tolerance. */
    long stepToWallClock() {
        long step = timers.now() - now();
        return Math.abs(step) > TOLERANCE_MILLIS ? step : 0;
    }

    void shift(long millis) {
        offset.addAndGet(millis);
    }
}
