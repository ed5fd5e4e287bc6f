package dev.recess.room.command;

import dev.recess.room.Access;
import dev.recess.room.KindState;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Room;
import dev.recess.room.Table;
import java.util.Objects;

/** The times that a room saves in order to measure intervals from them. All are readings of the room's clock. */
public final class SavedTimes {

    private SavedTimes() {}

    /** The latest time that the room's clock is known to have shown. */
    public static long latest(Room room) {
        KindState state = room.header().kindState();
        long latest = state == null ? 0 : state.latestTime();
        for (Member member : room.members().all().values()) {
            latest = Math.max(latest, latest(member));
        }
        for (Members.Removal removal : room.members().removed()) {
            latest = Math.max(latest, removal.at());
        }
        for (Table table : room.tables().values()) {
            latest = Math.max(latest, Objects.requireNonNullElse(table.clock().since(), 0L));
        }
        return latest;
    }

    /** The room as its next version, for a clock that is set forward by so much. Every interval stays as it was. */
    public static Room shifted(Room before, long millis) {
        Room room = before.changingMembers(member -> member.shifted(millis))
                .changingTables(table -> table.with(table.clock().shifted(millis)));
        room = room.with(room.members()
                .with(room.members().removed().stream()
                        .map(each -> new Members.Removal(each.member().shifted(millis), each.at() + millis))
                        .toList()));
        KindState state = room.header().kindState();
        return Upkeep.raiseVersions(before, state == null ? room : room.with(state.shifted(millis)));
    }

    private static long latest(Member member) {
        long latest = Math.max(member.joinedAt(), Objects.requireNonNullElse(member.awaySince(), 0L));
        Access.TimedSecret seatCode = member.access().seatCode();
        return seatCode == null ? latest : Math.max(latest, seatCode.until() - SeatCodes.LIFETIME.toMillis());
    }
}
