package dev.recess.room.live;

import dev.recess.game.Seats;
import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.Seat;
import dev.recess.room.Table;
import dev.recess.room.activity.Activity;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What a table does next by itself, and when. */
final class TableTasks {

    private static final long COVER_MILLIS = 15_000;

    enum Task {
        /** The game's own timer runs out. */
        ALARM,
        BOT,
        /** A bot starts to play for someone who is away. */
        COVER,
        DEAL
    }

    /** @param at by the room's clock */
    record Due(long at, Task task, int seat) {}

    private TableTasks() {}

    static @Nullable Due next(Room room, Table table, Activity activity, long botDelay) {
        Long since = table.clock().since();
        if (since == null || table.closed()) {
            return null;
        }
        if (table.finished()) {
            OptionalLong delay = activity.nextDealDelay(room, table);
            return delay.isPresent() ? new Due(since + delay.getAsLong(), Task.DEAL, 0) : null;
        }
        OptionalLong alarm = table.round().alarm();
        Due first = alarm.isPresent() ? new Due(table.clock().dueTime(alarm.getAsLong()), Task.ALARM, 0) : null;
        for (int seat = 0; seat < table.seats().size(); seat++) {
            Due due = forSeat(room, table, activity, seat, since, botDelay);
            if (due != null && (first == null || due.at() < first.at())) {
                first = due;
            }
        }
        return first;
    }

    private static @Nullable Due forSeat(
            Room room, Table table, Activity activity, int index, long since, long botDelay) {
        Seat seat = table.seats().get(index);
        if (seat.playedByBot()) {
            if (table.round().think(index) == null) {
                return null;
            }
            long ready = Math.max(
                    since + botDelay, table.clock().wallTime(table.round().botWaitsUntil(index, botDelay)));
            return new Due(Math.max(ready, endOfGrace(room, table, activity, seat, botDelay)), Task.BOT, index);
        }
        Member member = seat.sitter() == Seat.Sitter.AWAY ? room.members().find(seat.member()) : null;
        if (member == null
                || member.awaySince() == null
                || !table.plan().seats().has(Seats.Trait.TRANSFERABLE)) {
            return null;
        }
        long waitedSince = Math.max(since, member.awaySince());
        return table.round().waitingFor().contains(index)
                ? new Due(waitedSince + COVER_MILLIS, Task.COVER, index)
                : null;
    }

    /** The earliest time for a bot's move in a removed member's seat. It is never so late that the game's timer runs out. */
    private static long endOfGrace(Room room, Table table, Activity activity, Seat seat, long botDelay) {
        if (seat.sitter() != Seat.Sitter.GONE) {
            return 0;
        }
        long end = room.members().removed().stream()
                .filter(removal -> removal.member().id().equals(seat.member()))
                .mapToLong(removal -> removal.at() + activity.undoGraceMillis())
                .max()
                .orElse(0);
        OptionalLong deadline = table.round().deadline();
        return deadline.isPresent()
                ? Math.min(end, table.clock().dueTime(deadline.getAsLong()) - Math.max(botDelay, 1_000))
                : end;
    }
}
