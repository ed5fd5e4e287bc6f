package dev.recess.room.view;

import dev.recess.game.Round;
import dev.recess.room.Seat;
import dev.recess.room.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Builds a table's view for one member. The game's state reaches it only through the game's own view of that seat. */
public final class TableViews {

    private TableViews() {}

    public static TableView of(Table table, String member) {
        return of(table, seatRows(table), member, table.movesOf(member).last());
    }

    /**
     * @param seats from {@link #seatRows}, which all viewers of one table can share
     * @param ack the id of the move that this view answers
     */
    public static TableView of(Table table, List<TableView.SeatRow> seats, String member, @Nullable String ack) {
        Round<?, ?> round = table.round();
        Integer seat = table.seatOf(member);
        OptionalLong deadline =
                table.clock().running() && !table.clock().held() ? round.deadline() : OptionalLong.empty();
        return new TableView(
                "table",
                table.version(),
                table.id(),
                table.plan().game(),
                table.plan().rules().options(),
                table.deal().number(),
                status(table),
                table.turn(),
                ack,
                seat,
                seats,
                round.waitingFor(),
                deadline.isPresent() ? Instant.ofEpochMilli(table.clock().dueTime(deadline.getAsLong())) : null,
                table.clock().held() ? true : null,
                seat == null || table.clock().paused() ? List.of() : round.moves(seat),
                round.view(seat),
                round.result(),
                table.reaction(),
                table.finished()
                        ? table.ready().stream()
                                .map(table::seatOf)
                                .filter(Objects::nonNull)
                                .sorted()
                                .toList()
                        : null);
    }

    public static List<TableView.SeatRow> seatRows(Table table) {
        List<TableView.SeatRow> rows = new ArrayList<>(table.seats().size());
        for (Seat seat : table.seats()) {
            boolean covered = seat.sitter() == Seat.Sitter.COVERED;
            boolean away = covered || seat.sitter() == Seat.Sitter.AWAY;
            rows.add(new TableView.SeatRow(
                    seat.bot() ? null : seat.member(), seat.name(), seat.avatar(), seat.bot(), away, covered));
        }
        return rows;
    }

    public static String status(Table table) {
        return table.finished() ? "finished" : "playing";
    }
}
