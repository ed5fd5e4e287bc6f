package dev.recess.room.activity;

import dev.recess.results.PlayedGame;
import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.seating.Dealer;
import dev.recess.room.seating.Grouping;
import java.util.OptionalLong;

/**
 * How a room deals: who is seated when the host starts, when someone arrives and when a table finishes. The room's
 * {@code RoomType} says which activity is running.
 *
 * <p>Each method is a pure function of the room, and refuses by throwing. What an activity must remember is in the room,
 * so it is saved with it.
 */
public interface Activity {

    /** Who sits with whom if the host does not say. */
    default Grouping defaultGrouping(boolean everyone) {
        return Grouping.IN_ORDER;
    }

    /** The host has chosen a game and its players. */
    Room start(Room room, Lineup lineup, Dealer dealer);

    /** The host stops every table as it stands. */
    default Room stop(Room room, long now) {
        return room.changingTables(table -> table.stop(now));
    }

    /** Someone at a finished table, or the host, asks for its next round. */
    Room again(Room room, Table table, Member by, Dealer dealer);

    /** Whether a finished table gets its next round as soon as all who are present at it are ready. */
    default boolean dealsWhenReady(Room room, Table table) {
        return true;
    }

    default void requireSwapsAllowed(Room room) {}

    /** Called once for each member for whom a round has counted. */
    default Room afterResult(Room room, Table table, Member member, PlayedGame game) {
        return room;
    }

    /** Whether {@link #seatLatecomers} deals people in unasked, so that a seat does not show that they have played. */
    default boolean seatsLatecomers() {
        return false;
    }

    /** Called after every change to the room's header, such as an arrival or a return. */
    default Room seatLatecomers(Room room, Dealer dealer) {
        return room;
    }

    /** How long after a removal the bot that has taken the seat makes no move, in case the removal is undone. */
    default long undoGraceMillis() {
        return 0;
    }

    /** The milliseconds from a table's finish until {@link #dealNext}. Empty if it waits to be asked. */
    default OptionalLong nextDealDelay(Room room, Table table) {
        return OptionalLong.empty();
    }

    /** What a finished table does by itself once its {@link #nextDealDelay} is over. */
    default Room dealNext(Room room, Table table, Dealer dealer) {
        return room;
    }
}
