package dev.recess.classroom.progress;

import dev.recess.classroom.Lesson;
import dev.recess.classroom.PracticeLog;
import dev.recess.classroom.Report;
import dev.recess.room.Room;
import dev.recess.room.slow.SlowWork;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Keeps {@link Totals} in step with the reports and practice logs, in the same atomic change. */
public final class TotalsUpkeep {

    private TotalsUpkeep() {}

    /**
     * Every change that writes a cold record passes through here, so no command has to remember it. A practice log's
     * totals are written with it. Those of a report that is corrected or deleted are dropped, to be summed again.
     */
    public static Room afterColdWrites(Room before, Room room) {
        Lesson lesson = Lesson.of(before);
        Room next = room;
        for (String id : room.records().coldWritesOf(Report.RECORDS).keySet()) {
            // No totals cover a report that is filed for the first time.
            if (!lesson.open() || lesson.number() != Integer.parseInt(id)) {
                next = dropping(next, id);
            }
        }
        for (Map.Entry<String, Optional<PracticeLog>> log :
                room.records().coldWritesOf(PracticeLog.RECORDS).entrySet()) {
            String pupil = log.getKey();
            next = log.getValue().isEmpty()
                    ? next.deleting(Totals.OF_PRACTICE, pupil)
                    : next.writing(
                            Totals.OF_PRACTICE,
                            pupil,
                            ofPractice(pupil, log.getValue().get()));
        }
        return next;
    }

    /** Without the totals that may cover the report of this id. */
    public static Room dropping(Room room, String report) {
        return room.deleting(Totals.OF_LESSONS, Totals.blockOf(Integer.parseInt(report)));
    }

    /**
     * Adds the lesson that has ended to its block. This waits until the next lesson opens, since ending one must not depend
     * on reading the store.
     */
    public static Room addingLastLesson(Room room, SlowWork work) {
        int lesson = Lesson.of(room).number();
        Report report = room.records().pinned(Report.RECORDS, String.valueOf(lesson));
        if (report == null) {
            return room;
        }
        Optional<Totals> saved = work.readUnlessDamaged(Totals.OF_LESSONS, Totals.blockOf(lesson));
        if (saved.isPresent() && saved.get().lessons().contains(lesson)) {
            return room;
        }
        ClassTally tally = ClassTally.ofAnyone().add(report);
        List<Integer> lessons = new ArrayList<>(List.of(lesson));
        if (saved.isPresent() && saved.get().addTo(tally)) {
            lessons.addAll(saved.get().lessons());
        }
        return room.writing(Totals.OF_LESSONS, Totals.blockOf(lesson), Totals.of(tally, lessons));
    }

    public static Totals ofPractice(String pupil, PracticeLog log) {
        return Totals.of(ClassTally.ofAnyone().addPractice(pupil, log.history()), List.of());
    }
}
