package dev.recess.room.view;

import dev.recess.base.json.SameForAll;
import dev.recess.game.Result;
import dev.recess.room.Reaction;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
        @SameForAll List<SeatRow> seats,
        List<Integer> waitingFor,
        @Nullable Instant deadline,
        List<?> moves,
        Object state,
        @Nullable Result result,
        @Nullable Reaction reaction)
        implements View {

    public record SeatRow(
            @Nullable String member, String name, String avatar, boolean bot, boolean away, boolean covered) {}
}
