package dev.recess.room.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.game.Round;
import dev.recess.room.Member;
import dev.recess.room.RecentIds;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.slow.SlowWork;
import dev.recess.room.view.Viewer;

/** A member's move, with the checks that every game shares. */
public final class Moves {

    private Moves() {}

    /** The room after a move, or the same room if a move with that id has been accepted before. */
    public static Room make(Viewer sender, String tableId, Fields fields, SlowWork work, long now) {
        Room room = sender.room();
        Member by = sender.member();
        Table table = sender.table(tableId);
        String id = RecentIds.read(fields);
        if (table.movesOf(by.id()).contains(id)) {
            return room;
        }
        int turn = fields.integer("turn", Integer.MIN_VALUE, Integer.MAX_VALUE);
        Round.Move move = table.round().read(fields);
        requireTurn(table, turn);
        Integer seat = table.seatOf(by.id());
        if (seat == null) {
            throw new Refusal(ErrorCode.NOT_YOUR_TURN, "refusal.watching");
        }
        return room.with(
                work.step(room, table, each -> each.playOwn(seat, move, now)).acknowledging(by.id(), id));
    }

    static void requireTurn(Table table, int turn) {
        if (table.clock().paused()) {
            throw new Refusal(ErrorCode.PAUSED);
        }
        if (turn != table.turn()) {
            throw new Refusal(ErrorCode.STALE_TURN);
        }
    }
}
