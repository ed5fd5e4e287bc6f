package dev.recess.room.command;

import dev.recess.base.Maps;
import dev.recess.room.Header;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Room;
import dev.recess.room.Seat;
import dev.recess.room.Switch;
import dev.recess.room.Table;
import dev.recess.room.seating.Dealer;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What follows from any change, worked out in one place so that no command has to remember it: who is host, which
 * seats are bots', which clocks run, which tables close, the results, and the new versions.
 */
public final class Upkeep {

    public static final long UNDO_MILLIS = Duration.ofMinutes(10).toMillis();

    private Upkeep() {}

    public static Room after(Room before, Room changed, RoomType type, Dealer dealer) {
        if (Maps.same(before, changed)) {
            return before;
        }
        Room room = changed;
        if (!Maps.same(before.header(), room.header())) {
            long now = dealer.now();
            room = room.with(type.chooseHost(room, now));
            room = type.activity(room).seatLatecomers(room, dealer);
            room = updateTables(room, now);
            room = dropClosed(before, room);
        }
        room = Results.record(before, room, type);
        return raiseVersions(
                before, Maps.same(before.members(), room.members()) ? room : type.afterMembersChange(room));
    }

    /** What the mere passing of time changes. The same room if nothing. */
    public static Room asTimePasses(Room before, RoomType type, long now) {
        Room room = type.asTimePasses(SeatCodes.withoutExpired(before, now), now);
        Members members = type.chooseHost(room, now);
        List<Members.Removal> removed = members.removed();
        if (!removed.isEmpty() && now - removed.get(0).at() >= UNDO_MILLIS) {
            members = members.with(removed.stream()
                    .filter(each -> now - each.at() < UNDO_MILLIS)
                    .toList());
        }
        return room.with(members);
    }

    /** Gives every running timer its time back, after a spell in which the server could take no moves. */
    public static Room afterInterruption(Room room, long now) {
        return room.changingTables(table ->
                table.round().alarm().isPresent() ? table.with(table.clock().withTimeGivenBack(now)) : table);
    }

    /** Brings each table's seats and clock into line with who is in the room and present, and closes the empty ones. */
    private static Room updateTables(Room room, long now) {
        Set<String> occupied = new HashSet<>();
        room.members().all().values().forEach(member -> occupied.add(member.table()));
        return room.changingTables(table -> {
            Table next = table;
            for (int index = 0; index < table.seats().size(); index++) {
                Seat seat = table.seats().get(index);
                Member member = room.members().find(seat.member());
                // A closed table changes only to drop the name of a member who has left.
                if (member == null || !table.closed()) {
                    next = next.withSeat(index, seat.following(member, next.seats()));
                }
            }
            if (table.closed()) {
                return next;
            }
            if (!occupied.contains(table.id())) {
                return next.close(now);
            }
            boolean anybodyThere = room.sittingAt(table).stream().anyMatch(member -> !member.away());
            return next.with(next.clock().following(room.header().on(Switch.PAUSED), anybodyThere, now));
        });
    }

    /** Closed tables stay until further ones close, which bounds them without a timer. */
    private static Room dropClosed(Room before, Room room) {
        Predicate<Table> closedBefore = table -> {
            Table was = before.tables().get(table.id());
            return was != null && was.closed();
        };
        boolean anyJustClosed =
                room.tables().values().stream().anyMatch(table -> table.closed() && !closedBefore.test(table));
        return anyJustClosed
                ? room.withTables(Maps.keeping(room.tables(), (id, table) -> !closedBefore.test(table)))
                : room;
    }

    /** Anything that the room view shows, or that is saved without a version of its own, raises the header's. */
    static Room raiseVersions(Room before, Room room) {
        boolean statusChanged = false;
        Map<String, Table> tables = new LinkedHashMap<>(room.tables());
        for (Table table : room.tables().values()) {
            Table was = before.tables().get(table.id());
            if (!Maps.same(was, table)) {
                statusChanged |= was == null || was.finished() != table.finished();
                tables.put(table.id(), table.withVersion(table.version() + 1));
            }
        }
        boolean beyondTables = statusChanged
                || !Maps.same(before.header(), room.header())
                || !Maps.same(before.records(), room.records());
        Header header = beyondTables ? room.header().withVersion(before.header().version() + 1) : room.header();
        return new Room(header, Collections.unmodifiableMap(tables), room.records());
    }
}
