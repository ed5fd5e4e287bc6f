package dev.recess.classroom;

import dev.recess.results.Journal;
import dev.recess.room.Member;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.Table;
import java.util.Map;

/**
 * The pieces that the class has earned towards the projector's pictures. A move writes nothing for it: a round's pieces
 * are read from its table while it runs, and added here once, with its results.
 *
 * @param lesson the number of the lesson in which they were earned. Each lesson starts afresh.
 */
public record ClassGoal(int lesson, int pieces) {

    /** A class has one, so its id is empty. */
    public static final RecordKind<ClassGoal> RECORD = new RecordKind<>("goal", ClassGoal.class);

    /** The pieces of this lesson so far, with those of the rounds that are running. */
    public static int earned(Room room) {
        int pieces = ofFinishedRounds(room);
        for (Table table : room.tables().values()) {
            for (Journal.Entry entry : table.journal().entries()) {
                pieces += piecesOf(table, entry);
            }
        }
        return pieces;
    }

    /** @param table with the member's entry still in its journal */
    public static Room afterResult(Room room, Table table, Member member) {
        Lesson lesson = Lesson.of(room);
        int pieces = table.journal().entries().stream()
                .filter(entry -> entry.member().equals(member.id()))
                .mapToInt(entry -> piecesOf(table, entry))
                .sum();
        if (!lesson.open() || pieces == 0) {
            return room;
        }
        return room.changing(
                RECORD, all -> Map.of("", new ClassGoal(lesson.number(), ofFinishedRounds(room) + pieces)));
    }

    private static int ofFinishedRounds(Room room) {
        ClassGoal saved = room.records().all(RECORD).get("");
        return saved != null && saved.lesson == Lesson.of(room).number() ? saved.pieces : 0;
    }

    /** Warm-ups and tests earn none, or the projector would show how a test is going. */
    private static int piecesOf(Table table, Journal.Entry entry) {
        return entry.own().moved() && !table.paced()
                ? table.round().goalPieces(table.seatOf(entry.member()), entry.own())
                : 0;
    }
}
