package dev.recess.room.command;

import dev.recess.base.Maps;
import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.Seat;
import dev.recess.room.Switch;
import dev.recess.room.Table;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/** The part of {@link Upkeep} that keeps tables in line with who is in the room. */
final class TableUpkeep {
    private TableUpkeep() {}

    /** Updates each table's seats and clock, closes the empty ones, and reopens one whose player is back. */
    static Room followMembers(Room room, long now) {
        Set<String> occupied = new HashSet<>();
        room.members().all().values().forEach(member -> occupied.add(member.table()));
        return room.changingTables(table -> {
            boolean inUse = occupied.contains(table.id());
            Table next = withCurrentSeats(room, inUse && table.suspended() ? table.withClosed(false) : table);
            if (next.closed() && next.finished()) {
                return next;
            }
            if (!inUse && !awaitsUndo(room, table)) {
                return next.close(now);
            }
            boolean anybodyThere = room.sittingAt(table).stream().anyMatch(member -> !member.away());
            return next.withClosed(!inUse)
                    .with(next.clock().following(room.header().on(Switch.PAUSED), anybodyThere, now));
        });
    }

    /** Tables that are closed for good stay until further ones close, which bounds them without a timer. */
    static Room dropClosed(Room before, Room room) {
        Predicate<Table> closedBefore = table -> {
            Table was = before.tables().get(table.id());
            return was != null && closedForGood(was);
        };
        boolean anyJustClosed =
                room.tables().values().stream().anyMatch(table -> closedForGood(table) && !closedBefore.test(table));
        return anyJustClosed
                ? room.withTables(Maps.keeping(room.tables(), (id, table) -> !closedBefore.test(table)))
                : room;
    }

    private static Table withCurrentSeats(Room room, Table table) {
        Table next = table;
        for (int index = 0; index < table.seats().size(); index++) {
            Seat seat = table.seats().get(index);
            Member member = room.members().find(seat.member());
            // A closed table changes only to drop a name that is no longer its member's.
            if (member == null
                    || !table.closed()
                    || (!seat.bot() && !seat.name().equals(member.name()))) {
                next = next.withSeat(index, seat.following(member, next.seats()));
            }
        }
        return next;
    }

    /** Whether undoing a removal could continue this round. It is over once one of its players has moved elsewhere. */
    private static boolean awaitsUndo(Room room, Table table) {
        return !table.finished()
                && table.seats().stream().allMatch(seat -> room.members().find(seat.member()) == null)
                && room.members().removed().stream()
                        .anyMatch(removal -> table.id().equals(removal.member().table()));
    }

    private static boolean closedForGood(Table table) {
        return table.closed() && table.finished();
    }
}
