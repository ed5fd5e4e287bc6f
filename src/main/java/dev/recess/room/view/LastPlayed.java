package dev.recess.room.view;

import dev.recess.room.Plan;
import dev.recess.room.Room;
import dev.recess.room.Seat;
import dev.recess.room.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the room last played, for the host's picker to open on.
 *
 * @param people how many were dealt in, at all its tables
 */
public record LastPlayed(String game, Object options, int size, int people, int bots) {

    static @Nullable LastPlayed of(Room room) {
        Plan plan = room.header().plan() != null ? room.header().plan() : newestPlan(room);
        if (plan == null) {
            return null;
        }
        List<Seat> seats = room.openTables()
                .filter(table -> table.plan().equals(plan))
                .flatMap(table -> table.seats().stream())
                .toList();
        int bots = (int) seats.stream().filter(seat -> seat.member() == null).count();
        return new LastPlayed(plan.game(), plan.rules().options(), plan.size(), seats.size() - bots, bots);
    }

    /** A pupil alone at a table may be practising, which the teacher did not pick. */
    private static @Nullable Plan newestPlan(Room room) {
        return room.tables().values().stream()
                .filter(table -> !room.kind().supervised() || table.seats().size() > 1)
                .map(Table::plan)
                .reduce((older, newer) -> newer)
                .orElse(null);
    }
}
