package dev.recess.room.command;

import dev.recess.base.Maps;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.LessonCommands;
import dev.recess.classroom.Rotation;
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
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What follows from any change, worked out in one place so that no command has to remember it: who is host, which
 * seats are bots', which clocks run, which tables close, the results, and the new versions.
 */
public final class Upkeep {

    private static final long HOST_GRACE_MILLIS = 20_000;
    private static final long UNDO_MILLIS = Duration.ofMinutes(10).toMillis();

    private Upkeep() {}

    public static Room after(Room before, Room changed, Dealer dealer) {
        if (Maps.same(before, changed)) {
            return before;
        }
        Room room = changed;
        if (!Maps.same(before.header(), room.header())) {
            long now = dealer.now();
            room = Rotation.seatLatecomers(room.with(led(room, now)), dealer);
            room = followMembers(room, now);
            room = dropClosed(before, room);
        }
        return stamp(before, dropStrangers(before, Results.record(before, room)));
    }

    /** What the mere passing of time changes. The same room if nothing. */
    public static Room asTimePasses(Room room, long now) {
        Lesson lesson = room.header().lesson();
        if (lesson != null && lesson.overdue(now)) {
            return LessonCommands.end(room, now);
        }
        if (lesson != null && lesson.rosterUntil() > 0 && !lesson.showsRoster(now)) {
            return room.with(lesson.showingRoster(false, now));
        }
        Members members = led(room, now);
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
                table.round().alarm().isPresent() ? table.with(table.clock().rewound(now)) : table);
    }

    /** Friends always have a host who is there, if anyone is. A pupil is never one. */
    private static Members led(Room room, long now) {
        Members members = room.members();
        Member owner = members.find(members.owner());
        if (room.classroom() || (owner != null && !owner.away())) {
            return members.ledBy(members.owner(), members.owner());
        }
        Member host = members.find(members.host());
        if (host == null || (host.awaySince() != null && now - host.awaySince() >= HOST_GRACE_MILLIS)) {
            Member last = host;
            host = members.first(member -> !member.away())
                    .or(() -> Optional.ofNullable(last))
                    .or(() -> members.people().findFirst())
                    .orElse(null);
        }
        return host == null ? members : members.ledBy(owner == null ? host.id() : owner.id(), host.id());
    }

    private static Room followMembers(Room room, long now) {
        Set<String> occupied = new HashSet<>();
        room.members().all().values().forEach(member -> occupied.add(member.table()));
        return room.changingTables(table -> {
            Table next = table;
            for (int index = 0; index < table.seats().size(); index++) {
                Seat seat = table.seats().get(index);
                Member member = room.members().find(seat.member());
                // A closed table only follows a member out, so that their name goes with them.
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

    /** Among friends, nothing is kept about someone who has gone for good. */
    private static Room dropStrangers(Room before, Room room) {
        if (room.classroom() || Maps.same(before.members(), room.members())) {
            return room;
        }
        Members members = room.members();
        return room.with(room.records()
                .withProgress(Maps.keeping(
                        room.records().progress(),
                        (id, progress) -> members.find(id) != null
                                || members.removed().stream()
                                        .anyMatch(each -> each.member().id().equals(id)))));
    }

    /** Anything that the room view shows, or that is saved without a version of its own, raises the header's. */
    private static Room stamp(Room before, Room room) {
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
