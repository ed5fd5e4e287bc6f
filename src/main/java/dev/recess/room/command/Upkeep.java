package dev.recess.room.command;

import dev.recess.base.Maps;
import dev.recess.room.Header;
import dev.recess.room.Members;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.seating.Dealer;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
            room = TableUpkeep.followMembers(room, now);
            room = TableUpkeep.dropClosed(before, room);
        }
        room = Results.record(before, room, type);
        room = Maps.same(before.members(), room.members()) ? room : type.afterMembersChange(before, room);
        return raiseVersions(before, room.records().coldWrites().isEmpty() ? room : type.afterColdWrites(before, room));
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
