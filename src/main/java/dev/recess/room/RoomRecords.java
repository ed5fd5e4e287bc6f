package dev.recess.room;

import dev.recess.base.Maps;
import dev.recess.classroom.Report;
import dev.recess.classroom.Roster;
import dev.recess.game.WordList;
import java.util.Map;

/**
 * What a room keeps beside its members and tables.
 *
 * @param progress by {@link Member#person}
 * @param reports the lessons that have ended, by number
 */
public record RoomRecords(
        Map<String, WordList> lists, Roster roster, Map<String, Progress> progress, Map<String, Report> reports) {

    public static final RoomRecords EMPTY = new RoomRecords(Map.of(), Roster.EMPTY, Map.of(), Map.of());

    public Progress progressOf(Member member) {
        Progress known = progress.get(member.person());
        return known == null ? Progress.none(member.profile()) : known;
    }

    public RoomRecords withLists(Map<String, WordList> next) {
        return new RoomRecords(next, roster, progress, reports);
    }

    public RoomRecords withRoster(Roster next) {
        return new RoomRecords(lists, next, progress, reports);
    }

    public RoomRecords withProgress(Map<String, Progress> next) {
        return Maps.same(next, progress) ? this : new RoomRecords(lists, roster, next, reports);
    }

    public RoomRecords withReports(Map<String, Report> next) {
        return new RoomRecords(lists, roster, progress, next);
    }
}
