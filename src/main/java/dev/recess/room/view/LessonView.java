package dev.recess.room.view;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every table of a class at a glance, for the teacher and the projector. It holds nothing of any game's state. */
public record LessonView(String type, long version, List<TableSummary> tables, List<TopPupil> top, GoalView goal)
        implements View {

    /** @param waitingSince null while the table's clock stands still */
    public record TableSummary(
            String id,
            String game,
            String status,
            int round,
            int turn,
            List<TableView.SeatRow> seats,
            List<Integer> waitingFor,
            @Nullable Instant waitingSince,
            List<Integer> winners) {}

    public record TopPupil(String name, String avatar, int won) {}
}
