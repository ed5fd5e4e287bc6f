package dev.recess.classroom.activity;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.Together;
import dev.recess.results.PlayedGame;
import dev.recess.room.Member;
import dev.recess.room.Place;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.activity.Activity;
import dev.recess.room.activity.Lineup;
import dev.recess.room.seating.Dealer;
import dev.recess.room.seating.Grouping;
import java.util.Objects;
import java.util.OptionalLong;

/**
 * How a class deals while it has a {@link Together}: its latecomers join at the current word, and its tables never deal
 * by themselves.
 *
 * @param usual what the class does at every other table
 */
public record TogetherPlay(Activity usual) implements Activity {

    /** How long a group sees its result, before it goes back to the class's games. */
    private static final long RESULT_MILLIS = 8_000;

    public static Activity ifAny(Room room, Activity usual) {
        return Together.of(room) == null ? usual : new TogetherPlay(usual);
    }

    @Override
    public Grouping defaultGrouping(boolean everyone) {
        return usual.defaultGrouping(everyone);
    }

    /** Another game for a group takes that group out, and the others go on. */
    @Override
    public Room start(Room room, Lineup lineup, Dealer dealer) {
        Room next = lineup.everyone()
                ? Together.dropped(TogetherSteps.dismiss(room, dealer.now()))
                : together(room).excusing(room, lineup.players()).savedIn(room);
        return usual.start(next, lineup, dealer);
    }

    @Override
    public Room stop(Room room, long now) {
        return usual.stop(TogetherSteps.dismiss(room, now), now);
    }

    /** At a table of this round, the teacher's {@code again} makes its pupil a latecomer. */
    @Override
    public Room again(Room room, Table table, Member by, Dealer dealer) {
        if (!table.paced()) {
            return keepingPacedTables(room, usual.again(room, table, by, dealer));
        }
        if (room.isPlayer(by)) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.teacher-sets-pace");
        }
        return vacating(room, table);
    }

    @Override
    public boolean dealsWhenReady(Room room, Table table) {
        return !table.paced() && usual.dealsWhenReady(room, table);
    }

    @Override
    public void requireSwapsAllowed(Room room) {
        usual.requireSwapsAllowed(room);
    }

    @Override
    public Room afterResult(Room room, Table table, Member member, PlayedGame game) {
        Room next = table.paced() ? TogetherSteps.afterLeaving(room, together(room), table, member) : room;
        return usual.afterResult(next, table, member, game);
    }

    @Override
    public boolean seatsLatecomers() {
        return true;
    }

    @Override
    public Room seatLatecomers(Room room, Dealer dealer) {
        Together together = together(room);
        Room next = room;
        for (Member latecomer : room.latecomers()) {
            if (together.running() && together.audience().includes(latecomer)) {
                next = TogetherSteps.seatLatecomer(next, together, latecomer, dealer);
            }
        }
        return usual.seatLatecomers(next, dealer);
    }

    @Override
    public long undoGraceMillis() {
        return usual.undoGraceMillis();
    }

    /** After a round for everyone, the class waits for the teacher's next choice. */
    @Override
    public OptionalLong nextDealDelay(Room room, Table table) {
        if (!table.paced()) {
            return usual.nextDealDelay(room, table);
        }
        Together together = together(room);
        boolean waits = together.audience().everyone()
                || (together.running() && room.sittingAt(table).stream().anyMatch(together.audience()::includes));
        return waits || !Lesson.of(room).dealing() ? OptionalLong.empty() : OptionalLong.of(RESULT_MILLIS);
    }

    @Override
    public Room dealNext(Room room, Table table, Dealer dealer) {
        return table.paced() ? vacating(room, table) : keepingPacedTables(room, usual.dealNext(room, table, dealer));
    }

    private static Room vacating(Room room, Table table) {
        return room.changingMembers(member -> table.id().equals(member.table()) ? member.with(Place.LOBBY) : member);
    }

    /** The end of a tournament stops every table, and must not cut short a group's test. */
    private static Room keepingPacedTables(Room before, Room after) {
        return after.changingTables(table -> table.paced() ? before.table(table.id()) : table);
    }

    private static Together together(Room room) {
        return Objects.requireNonNull(Together.of(room));
    }
}
