package dev.recess.room.command;

import dev.recess.base.BoundedLists;
import dev.recess.base.Maps;
import dev.recess.game.Facts;
import dev.recess.game.Result;
import dev.recess.room.Member;
import dev.recess.room.Progress;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.Seat;
import dev.recess.room.Table;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Keeps what finished games leave behind, so that it outlives their tables. */
public final class Results {

    private static final int PARTNERS_KEPT = 16;

    private Results() {}

    /** Adds the result of every table that finished between these two rooms. */
    public static Room record(Room before, Room after, RoomType type) {
        Room room = after;
        for (Table table : after.tables().values()) {
            Table was = before.tables().get(table.id());
            if (was != null && !Maps.same(was, table) && !was.finished() && table.finished() && played(was, table)) {
                room = record(room, table, type);
            }
        }
        return room;
    }

    /** A round that was stopped before anyone moved would count as a win for everybody. */
    private static boolean played(Table was, Table finished) {
        return was.round().turn() > 0 || !finished.round().equals(was.round().stop());
    }

    private static Room record(Room room, Table table, RoomType type) {
        Result result = Objects.requireNonNull(table.round().result());
        Map<String, Progress> all = room.records().all(RecordKind.PROGRESS);
        for (int seat = 0; seat < table.seats().size(); seat++) {
            Member member = room.members().find(table.seats().get(seat).member());
            if (member != null && room.isPlayer(member)) {
                Facts facts = table.round().facts(seat);
                Progress next =
                        after(room, table, member, facts, result.winners().contains(seat), type);
                all = Maps.with(all, member.person(), next);
            }
        }
        return room.with(room.records().with(RecordKind.PROGRESS, all));
    }

    private static Progress after(Room room, Table table, Member member, Facts facts, boolean won, RoomType type) {
        Progress before = room.records().progressOf(member);

        Facts words = type.reportsWords() ? facts : Facts.NONE;
        List<String> partners = before.partners();
        for (Seat seat : table.seats()) {
            if (seat.member() != null && !seat.member().equals(member.id())) {
                partners = BoundedLists.add(partners, seat.member(), PARTNERS_KEPT);
            }
        }
        return new Progress(
                member.profile(),
                before.scorecard().after(won, words.solved(), words.missed()),
                facts.note() == null
                        ? before.notes()
                        : Maps.with(before.notes(), table.plan().game(), facts.note()),
                partners);
    }
}
