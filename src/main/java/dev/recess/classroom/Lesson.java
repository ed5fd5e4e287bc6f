package dev.recess.classroom;

import dev.recess.room.Kind;
import dev.recess.room.KindState;
import dev.recess.room.Member;
import dev.recess.room.Room;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The state of a class's current lesson. Times are milliseconds since 1970.
 *
 * @param open pupils can join; a lesson that has ended stays here until the next one opens
 * @param dealing finished tables deal again by themselves
 * @param rosterUntil until when the join page shows the roster
 */
public record Lesson(
        int number,
        long openedAt,
        boolean open,
        boolean dealing,
        @Nullable Long endsAt,
        long rosterUntil) implements KindState {

    private static final Duration ROSTER_WINDOW = Duration.ofMinutes(10);

    /** Refuses a room that is not a class. */
    public static void requireClass(Room room) {
        Kind.CLASS.require(room);
    }

    /** A class's current lesson. Refuses any other room. */
    public static Lesson of(Room room) {
        requireClass(room);
        return (Lesson) Objects.requireNonNull(room.header().kindState());
    }

    public static Lesson first(long now) {
        return new Lesson(1, now, true, false, null, 0);
    }

    @Override
    public Kind kind() {
        return Kind.CLASS;
    }

    @Override
    public long latestTime() {
        return Math.max(openedAt, rosterUntil - ROSTER_WINDOW.toMillis());
    }

    /** The opening is a date for the report. It moves only back, so that no lesson ends before it has opened. */
    @Override
    public Lesson shifted(long millis) {
        return new Lesson(
                number,
                openedAt + Math.min(0, millis),
                open,
                dealing,
                endsAt == null ? null : endsAt + millis,
                rosterUntil == 0 ? 0 : rosterUntil + millis);
    }

    public Lesson next(long now) {
        return new Lesson(number + 1, now, true, false, null, 0);
    }

    public Lesson ended() {
        return new Lesson(number, openedAt, false, false, null, 0);
    }

    public Lesson withDealing(boolean on) {
        return new Lesson(number, openedAt, open, on, endsAt, rosterUntil);
    }

    public Lesson endingAt(@Nullable Long time) {
        return new Lesson(number, openedAt, open, dealing, time, rosterUntil);
    }

    public Lesson showingRoster(boolean shown, long now) {
        return new Lesson(number, openedAt, open, dealing, endsAt, shown ? now + ROSTER_WINDOW.toMillis() : 0);
    }

    public boolean showsRoster(long now) {
        return now < rosterUntil;
    }

    /** False for a pupil who came in by card before this lesson opened, at home perhaps, and has not been back. */
    public boolean attendedBy(Member member) {
        Long awaySince = member.awaySince();
        return awaySince == null || awaySince >= openedAt;
    }

    public boolean overdue(long now) {
        return endsAt != null && endsAt <= now;
    }
}
