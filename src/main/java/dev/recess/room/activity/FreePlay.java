package dev.recess.room.activity;

import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.seating.Dealer;

/** Nothing is dealt until someone asks. A latecomer watches, and is dealt in with the next round. */
public final class FreePlay implements Activity {

    @Override
    public Room start(Room room, Lineup lineup, Dealer dealer) {
        return lineup.seat(room, dealer, table -> !table.finished());
    }

    @Override
    public Room again(Room room, Table table, Member by, Dealer dealer) {
        return dealer.again(room, table, room.sittingAt(table), room.latecomers());
    }
}
