package dev.recess.room.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.recess.game.Result;
import dev.recess.room.Reaction;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param held true while the countdown waits for a player; otherwise left out
 * @param ready the seats that want the next round; left out during play
 */
public record TableView(
        String type,
        long version,
        String id,
        String game,
        Object options,
        int round,
        String status,
        int turn,
        @Nullable String ack,
        @Nullable Integer seat,
        List<SeatRow> seats,
        List<Integer> waitingFor,
        @Nullable Instant deadline,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean held,
        List<?> moves,
        Object state,
        @Nullable Result result,
        @Nullable Reaction reaction,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Integer> ready)
        implements View {

    public record SeatRow(
            @Nullable String member, String name, String avatar, boolean bot, boolean away, boolean covered) {}
}
