package dev.recess.classroom;

import dev.recess.results.History;
import dev.recess.results.PlayedGame;
import dev.recess.room.Journals;
import dev.recess.room.Member;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The report of a class's current lesson, which is in memory. Those of earlier lessons are cold records. */
public final class Reports {

    private Reports() {}

    /** The lesson's best, or the last lesson's once it has ended. Nobody is shown while they are removed. */
    public static List<Report.Row> podium(Room room) {
        Lesson lesson = Lesson.of(room);
        Report report = lesson.open()
                ? ofLesson(room, null, Map.of())
                : room.records().pinned(Report.RECORDS, String.valueOf(lesson.number()));
        Set<String> removed =
                room.members().removedMembers().map(Member::person).collect(Collectors.toCollection(HashSet::new));
        room.players().map(Member::person).forEach(removed::remove);
        return report == null
                ? List.of()
                : report.labelledBy(Roster.of(room)).top(row -> !removed.contains(row.pupil()));
    }

    /** The lesson so far, with the words of rounds that are still running. Between lessons it has no rows. */
    public static Report running(Room room, @Nullable Long endedAt) {
        Lesson lesson = Lesson.of(room);
        return lesson.open()
                ? ofLesson(room, endedAt, Journals.unfiled(room))
                : new Report(lesson.number(), lesson.openedAt(), endedAt, List.of());
    }

    /** By roster id, what has been played since the last lesson and is in no {@link PracticeLog} yet. */
    public static Map<String, History> recentPractice(Room room) {
        Map<String, History> histories = new HashMap<>();
        if (!Lesson.of(room).open()) {
            room.records()
                    .all(RecordKind.PROGRESS)
                    .forEach((person, progress) -> histories.put(person, progress.history()));
            Journals.unfiled(room)
                    .forEach((person, games) -> games.forEach(game -> histories.put(
                            person,
                            histories.getOrDefault(person, History.EMPTY).plus(game.soFar()))));
            strangers(room).map(Member::person).forEach(histories::remove);
        }
        return histories;
    }

    /** Those who were removed and are not on the roster. Unless that is undone, they were never in the class. */
    public static Stream<Member> strangers(Room room) {
        return room.members().removedMembers().filter(member -> member.profile().pupil() == null);
    }

    /** A row for each pupil who is in the room, and each who played before leaving it. */
    private static Report ofLesson(Room room, @Nullable Long endedAt, Map<String, List<PlayedGame>> unfiled) {
        Roster roster = Roster.of(room);
        Map<String, Report.Row> rows = new HashMap<>();
        room.records().all(RecordKind.PROGRESS).forEach((person, progress) -> {
            if (!progress.history().blank()) {
                rows.put(person, Report.Row.of(person, progress.profile(), false, progress.history()));
            }
        });
        Stream.concat(
                        room.members().removedMembers().filter(member -> unfiled.containsKey(member.person())),
                        room.players()
                                .filter(pupil -> Lesson.of(room).open()
                                        && Lesson.of(room).attendedBy(pupil)))
                .forEach(member -> rows.put(member.person(), row(room, roster, member)));
        unfiled.forEach((person, games) -> games.forEach(game -> rows.computeIfPresent(
                person, (same, row) -> row.with(row.history().plus(game.soFar())))));
        strangers(room).map(Member::person).forEach(rows::remove);
        Lesson lesson = Lesson.of(room);
        return new Report(lesson.number(), lesson.openedAt(), endedAt, List.of())
                .with(rows.values().stream().map(row -> row.with(row.history().withoutNotes())));
    }

    private static Report.Row row(Room room, Roster roster, Member member) {
        boolean renamed = roster.findAny(member.person())
                        .filter(pupil -> !pupil.name().equals(member.name()))
                        .isPresent()
                && room.members().find(member.id()) != null;
        return Report.Row.of(
                member.person(),
                member.profile(),
                renamed,
                room.records().progressOf(member).history());
    }
}
