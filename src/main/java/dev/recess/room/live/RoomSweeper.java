package dev.recess.room.live;

import dev.recess.base.Futures;
import dev.recess.base.Maps;
import dev.recess.room.Room;
import dev.recess.room.command.Upkeep;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/** What the passing of time does to an open room: members go away, lessons end, and at last the room is idle. */
final class RoomSweeper {

    private static final long IDLE_MILLIS = Duration.ofMinutes(5).toMillis();
    private static final long LINGER_MILLIS = Duration.ofSeconds(30).toMillis();
    private static final long RENEW_MILLIS = Duration.ofMinutes(10).toMillis();

    private final LiveRoom live;
    private final RoomWriter writer;
    private final RoomClock clock;
    private final AtomicBoolean sweeping = new AtomicBoolean();

    RoomSweeper(LiveRoom live, RoomWriter writer, RoomClock clock) {
        this.live = live;
        this.writer = writer;
        this.clock = clock;
    }

    /** Commits whatever has changed. Called every second, so it is cheap when nothing has. */
    void sweep() {
        live.peers().tick();
        Room room = live.room();
        // Looking at a room is using it, so its expiry moves on even when nothing changes.
        boolean renew = live.monotonic() - writer.savedAt() > RENEW_MILLIS && anybodyPresent(room);
        boolean stepped = clock.stepToWallClock() != 0 && live.peers().alone() && !writer.interrupted();
        boolean due = stepped || renew || writer.interrupted() || !Maps.same(room, withTimePassed(room));
        if (due && sweeping.compareAndSet(false, true)) {
            CompletableFuture<Room> done = stepped
                    ? writer.followWallClock(clock)
                    : live.change((each, work) -> renew ? withTimePassed(each).renewed() : withTimePassed(each));
            Futures.when(done, (next, failure) -> sweeping.set(false));
            Futures.forget(done);
        }
    }

    /** Brings the room's record of who is away up to date, without waiting for the next sweep. */
    CompletableFuture<Room> savePresence() {
        return live.change((room, work) -> withPresence(room));
    }

    /** Whether nothing would be lost by dropping the room from memory. */
    boolean idle() {
        Room room = live.room();
        long unused = live.monotonic() - live.usedAt();
        boolean atRest = Math.min(unused, live.monotonic() - writer.savedAt()) > IDLE_MILLIS
                && !anybodyPresent(room)
                && room.members().removed().isEmpty()
                && !live.settings().typeOf(room).hasDeadline(room);
        return (atRest || (unused > LINGER_MILLIS && live.peers().canHandOver()))
                && !live.presence().anySocket();
    }

    private Room withTimePassed(Room room) {
        return Upkeep.asTimePasses(withPresence(room), live.settings().typeOf(room), live.now());
    }

    private Room withPresence(Room room) {
        long now = live.now();
        long monotonic = live.monotonic();
        return room.changingMembers(member -> member.present(live.presence().present(member, monotonic), now));
    }

    private static boolean anybodyPresent(Room room) {
        return room.members().first(member -> !member.away()).isPresent();
    }
}
