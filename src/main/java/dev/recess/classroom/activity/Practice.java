package dev.recess.classroom.activity;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.Member;
import dev.recess.room.Plan;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.activity.Activity;
import dev.recess.room.activity.Lineup;
import dev.recess.room.seating.Dealer;
import dev.recess.room.seating.Grouping;
import java.util.List;

/** The time between lessons. A pupil who has come in by card plays alone, and only when they ask. */
public final class Practice implements Activity {

    @Override
    public Room start(Room room, Lineup lineup, Dealer dealer) {
        throw new Refusal(ErrorCode.ROOM_LOCKED, "refusal.open-lesson-first");
    }

    @Override
    public Room again(Room room, Table table, Member by, Dealer dealer) {
        List<Member> sitting = room.sittingAt(table);
        Room filed = room;
        for (Member pupil : sitting) {
            filed = PracticeLogs.fileIfLong(filed, pupil.person(), dealer.work());
        }
        return dealer.again(filed, table, sitting, List.of());
    }

    /** Seats a pupil at a table of their own. A round of the same plan that they have not finished goes on instead. */
    public static Room seat(Room room, Member pupil, Plan plan, int bots, Dealer dealer) {
        Table table = pupil.table() == null ? null : room.table(pupil.table());
        if (table != null && !table.finished() && table.plan().equals(plan)) {
            return room;
        }
        return dealer.seat(
                PracticeLogs.fileIfLong(room, pupil.person(), dealer.work()),
                List.of(pupil),
                bots,
                plan,
                Grouping.IN_ORDER);
    }
}
