package dev.recess.classroom.activity;

import dev.recess.base.Maps;
import dev.recess.classroom.PracticeLog;
import dev.recess.classroom.Roster;
import dev.recess.results.History;
import dev.recess.room.Progress;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.slow.ColdRecords;
import dev.recess.room.slow.SlowWork;
import dev.recess.room.slow.Summarizer;
import dev.recess.room.slow.TooMuchAtOnce;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Moves what pupils have played between lessons from memory to their {@link PracticeLog}s, which are cold. */
public final class PracticeLogs {

    /** Only for which logs there are, and which of them are damaged. */
    private static final Summarizer<PracticeLog, Integer> LISTING =
            new Summarizer<>(PracticeLog.RECORDS, log -> log.history().size());

    /** The logs that one change rewrites: a few megabytes of heap if all are full. */
    private static final int BATCH = 4;

    /** Games and words: well below where a {@link History} starts to keep only sums. */
    private static final int MOST_IN_MEMORY = 100;

    private PracticeLogs() {}

    /** Files everyone's, so that the next lesson starts with no results. May take several changes. */
    public static Room fileAll(Room room, SlowWork work) {
        List<String> pupils = Roster.of(room)
                .everyone()
                .map(Roster.Pupil::id)
                .filter(id -> !unfiled(room, id).blank())
                .toList();
        if (pupils.isEmpty()) {
            return room;
        }
        UnaryOperator<Room> first = filing(pupils.subList(0, Math.min(BATCH, pupils.size())), work);
        if (pupils.size() > BATCH) {
            throw new TooMuchAtOnce(first);
        }
        return first.apply(room);
    }

    static Room fileIfLong(Room room, String pupil, SlowWork work) {
        return unfiled(room, pupil).size() < MOST_IN_MEMORY
                ? room
                : filing(List.of(pupil), work).apply(room);
    }

    /** What a pupil's log holds. */
    public static History filed(String pupil, SlowWork work) {
        return readable(List.of(pupil), work)
                .getOrDefault(pupil, PracticeLog.EMPTY)
                .history();
    }

    /** Adds one pupil's log to another's. */
    public static Room merge(Room room, String from, String into, SlowWork work) {
        Map<String, PracticeLog> logs = readable(List.of(from, into), work);
        PracticeLog moved = logs.get(from);
        Room without = delete(room, from, work);
        return moved == null
                ? without
                : without.writing(
                        PracticeLog.RECORDS,
                        into,
                        logs.getOrDefault(into, PracticeLog.EMPTY).plus(moved.history()));
    }

    public static Room delete(Room room, String pupil, SlowWork work) {
        ColdRecords.Listing<Integer> all = work.listing(LISTING);
        return all.readable().containsKey(pupil) || all.damaged().contains(pupil)
                ? room.deleting(PracticeLog.RECORDS, pupil)
                : room;
    }

    private static UnaryOperator<Room> filing(List<String> pupils, SlowWork work) {
        Map<String, PracticeLog> logs = readable(pupils, work);
        return before -> {
            Room room = before;
            for (String pupil : pupils) {
                Progress progress = Objects.requireNonNull(
                        before.records().all(RecordKind.PROGRESS).get(pupil));
                room = room.writing(
                                PracticeLog.RECORDS,
                                pupil,
                                logs.getOrDefault(pupil, PracticeLog.EMPTY).plus(progress.history()))
                        .changing(RecordKind.PROGRESS, all -> Maps.with(all, pupil, progress.filed()));
            }
            return room;
        };
    }

    /** A damaged log is begun anew, or it would keep its pupil from practising and the next lesson from opening. */
    private static Map<String, PracticeLog> readable(List<String> pupils, SlowWork work) {
        Set<String> whole = work.listing(LISTING).readable().keySet();
        List<String> ids = pupils.stream().filter(whole::contains).toList();
        return ids.isEmpty() ? Map.of() : work.read(PracticeLog.RECORDS, ids);
    }

    private static History unfiled(Room room, String pupil) {
        Progress progress = room.records().all(RecordKind.PROGRESS).get(pupil);
        return progress == null ? History.EMPTY : progress.history();
    }
}
