package dev.recess.room.view;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every table of a class at a glance, for the teacher and the projector. It holds nothing of any table's game state.
 *
 * @param together the warm-up or test that is running
 * @param togetherEnded the same once its last word is closed, until the teacher moves on
 */
public record LessonView(
        String type,
        long version,
        List<TableSummary> tables,
        List<TopPupil> top,
        GoalView goal,
        @Nullable TogetherView together,
        @Nullable TogetherView togetherEnded)
        implements View {

    /**
     * @param waitingSince null while the table's clock stands still
     * @param together it is a table of a warm-up or a test
     */
    public record TableSummary(
            String id,
            String game,
            String status,
            int round,
            int turn,
            List<TableView.SeatRow> seats,
            List<Integer> waitingFor,
            @Nullable Instant waitingSince,
            List<Integer> winners,
            boolean together) {}

    public record TopPupil(String name, String avatar, int won) {}
}
