package dev.recess.classroom.activity;

import dev.recess.classroom.TestPaper;
import dev.recess.classroom.Together;
import dev.recess.game.Attempt;
import dev.recess.game.PacedGame;
import dev.recess.game.PacedRound;
import dev.recess.game.Round;
import dev.recess.room.Journals;
import dev.recess.room.Member;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.seating.Dealer;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** The teacher's steps through a {@link Together}. Each changes that record and every table of the round at once. */
public final class TogetherSteps {

    private TogetherSteps() {}

    /** Seats these pupils at the first word. An earlier round must have been dismissed, and its results filed. */
    public static Room begin(Room before, Together together, List<Member> pupils, Dealer dealer) {
        Room room = together.savedIn(before);
        for (Member pupil : pupils) {
            room = seat(room, together, pupil, true, dealer);
        }
        return room;
    }

    /** Closes the current word, if it is open. */
    public static Room reveal(Room room, Together together, long now) {
        return together.phase() != Together.Phase.OPEN
                ? room
                : stepping(together.revealed(together.count(room)).savedIn(room), TogetherSteps::closed, now);
    }

    /** Closes the current word, and opens the next or finishes the round. */
    public static Room nextWord(Room before, Together current, long now) {
        Room room = reveal(before, current, now);
        Together revealed = Objects.requireNonNull(Together.of(room));
        if (revealed.atLastWord()) {
            return stoppingTables(revealed.in(Together.Phase.FINISHED).savedIn(room), now);
        }
        Together next = revealed.atNextWord();
        return stepping(
                next.savedIn(room),
                table -> {
                    Member pupil = room.members()
                            .findEvenIfRemoved(table.seats().get(0).member());
                    boolean asked = pupil != null && next.audience().asks(pupil, next.cue());
                    return PacedRound.of(table.round()).open(next.words(), next.number(), asked);
                },
                now);
    }

    /** Ends the round as it stands, and takes it off the teacher's screens. */
    public static Room dismiss(Room room, long now) {
        Together together = Together.of(room);
        if (together == null || together.phase() == Together.Phase.DISMISSED) {
            return room;
        }
        Integer test = together.words().heading().test();
        Room kept = test != null && startedByMistake(room, together, test)
                ? room.deleting(TestPaper.RECORDS, String.valueOf(test))
                : room;
        return stoppingTables(together.in(Together.Phase.DISMISSED).savedIn(kept), now);
    }

    /** A pupil who has left and joined again gets no second answer. */
    static Room seatLatecomer(Room room, Together together, Member pupil, Dealer dealer) {
        Integer test = together.words().heading().test();
        boolean answered = test != null
                && Journals.progressOf(room, pupil).history().words().stream()
                        .anyMatch(
                                attempt -> attempt.answers(test, together.cue().place()));
        return seat(room, together, pupil, !answered && !together.departed().containsKey(pupil.person()), dealer);
    }

    /**
     * Keeps count of an answer to the open word whose table has finished, and takes no second one at the pupil's other
     * table, which an undone removal brings back. A visitor who has gone is not kept, so joining in a loop adds nothing.
     */
    static Room afterLeaving(Room room, Together together, Table table, Member pupil) {
        PacedGame.Response response = PacedRound.of(table.round()).response();
        Member present = room.members()
                .first(each -> each.person().equals(pupil.person()))
                .orElse(null);
        if (together.phase() != Together.Phase.OPEN
                || !response.given()
                || (present == null && pupil.profile().pupil() == null)) {
            return room;
        }
        Room noted = together.afterDeparture(pupil.person(), response == PacedGame.Response.RIGHT)
                .savedIn(room);
        String id = present == null ? null : present.table();
        Table other = id == null ? null : room.table(id);
        if (other == null || !other.paced() || other.finished()) {
            return noted;
        }
        PacedRound<?, ?> round = PacedRound.of(other.round());
        return round.response().given() ? room : noted.with(other.withRound(round.withdraw()));
    }

    private static Room seat(Room room, Together together, Member pupil, boolean unanswered, Dealer dealer) {
        boolean asked = unanswered && together.audience().asks(pupil, together.cue());
        Round<?, ?> round = PacedRound.joining(together.plan().rules(), together.words(), together.number(), asked);
        return dealer.seatAlone(
                room,
                pupil,
                together.plan(),
                together.phase() == Together.Phase.OPEN
                        ? round
                        : PacedRound.of(round).close());
    }

    private static Round<?, ?> closed(Table table) {
        return PacedRound.of(table.round()).close();
    }

    /** A removed pupil's table steps too, so that an undo brings them back at the class's word. */
    private static Room stepping(Room room, Function<Table, Round<?, ?>> step, long now) {
        return room.changingTables(
                table -> table.paced() && !table.finished() ? table.steppedByHost(step.apply(table), now) : table);
    }

    private static Room stoppingTables(Room room, long now) {
        return room.changingTables(table -> table.paced() ? table.stop(now) : table);
    }

    private static boolean startedByMistake(Room room, Together together, int test) {
        Stream<Attempt> running = room.tables().values().stream()
                .flatMap(table -> table.journal().entries().stream())
                .flatMap(entry -> entry.own().words().stream());
        Stream<Attempt> finished = room.records().all(RecordKind.PROGRESS).values().stream()
                .flatMap(progress -> progress.history().words().stream());
        return together.counts().isEmpty()
                && together.audience().lacking() == null
                && Stream.concat(running, finished).noneMatch(attempt -> attempt.inTest(test));
    }
}
