package dev.recess.classroom.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.classroom.Family;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.Report;
import dev.recess.classroom.Reports;
import dev.recess.classroom.Roster;
import dev.recess.classroom.RunningPlan;
import dev.recess.classroom.Together;
import dev.recess.classroom.activity.PracticeLogs;
import dev.recess.classroom.progress.TotalsUpkeep;
import dev.recess.classroom.record.Unreported;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Place;
import dev.recess.room.Progress;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.Switch;
import dev.recess.room.command.CommandContext;
import dev.recess.room.command.Results;
import dev.recess.room.command.RoomType;
import dev.recess.room.slow.TooMuchAtOnce;
import dev.recess.room.tournament.Tournament;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The commands that open, time and end a lesson. */
public final class LessonCommands {

    public static final int MOST_MINUTES = 12 * 60;

    private LessonCommands() {}

    static Room open(CommandContext command) {
        Lesson lesson = Lesson.of(command.room());
        Room room = command.room();
        if (lesson.open()) {
            return room;
        }
        if (Family.is(room)) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.family-no-lessons");
        }
        // What was practised must be filed first, or it would be in this lesson's report.
        if (room.tables().values().stream().anyMatch(table -> !table.finished())) {
            throw new TooMuchAtOnce(each -> each.changingTables(table -> table.stop(command.now())));
        }
        return TotalsUpkeep.addingLastLesson(PracticeLogs.fileAll(room, command.work()), command.work())
                .with(lesson.next(command.now()))
                .with(room.members().with(List.of()))
                .changingMembers(member -> leavingPractice(member, command.now()))
                .withTables(Map.of());
    }

    /** A pupil at a practice table may be at home, so they count as away since before the lesson until heard from. */
    private static Member leavingPractice(Member member, long openedAt) {
        return (member.table() == null ? member : member.present(false, openedAt - 1)).with(Place.LOBBY);
    }

    static Room lastRound(CommandContext command) {
        return Tournament.endingWithThisRound(command.room())
                .with(Lesson.of(command.room()).withDealing(false));
    }

    static Room endAt(CommandContext command) {
        Lesson lesson = requireOpen(command.room());
        int minutes = command.fields().integer("minutes", 0, MOST_MINUTES);
        return command.room().with(lesson.endingAt(minutes == 0 ? null : command.now() + minutes * 60_000L));
    }

    static Room showRoster(CommandContext command) {
        Lesson lesson = requireOpen(command.room());
        return command.room().with(lesson.showingRoster(command.fields().flag("shown", true), command.now()));
    }

    /** Stops the tables, files the report, and frees every device for the next class. */
    public static Room end(Room before, RoomType type, long now) {
        Lesson lesson = Lesson.of(before);
        if (!lesson.open()) {
            return before;
        }
        Room room = fileReport(Results.record(before, type.activity(before).stop(before, now), type), now);
        List<Members.Removal> unreported = Unreported.atLessonEnd(room);
        Members staff = room.members()
                .with(Maps.keeping(room.members().all(), (id, member) -> !room.isPlayer(member)))
                .with(unreported);
        return keepOnlyNotes(RunningPlan.dropped(Together.dropped(Tournament.dropped(room))), unreported)
                .with(room.header().with(staff).with(lesson.ended()).withPlan(null))
                .with(Switch.PAUSED, false)
                .with(Switch.LOCKED, false)
                .changingMembers(member -> member.with(Place.LOBBY))
                .withTables(Map.of());
    }

    private static Room fileReport(Room room, long now) {
        Report report = Reports.running(room, now);
        Room filed =
                report.rows().isEmpty() ? room : room.writing(Report.RECORDS, String.valueOf(report.lesson()), report);
        return report.lesson() > Report.MOST_KEPT
                ? filed.deleting(Report.RECORDS, String.valueOf(report.lesson() - Report.MOST_KEPT))
                : filed;
    }

    /** A pupil on the roster comes back as the same person, so the games' notes (missed words) wait for them. */
    private static Room keepOnlyNotes(Room room, List<Members.Removal> unreported) {
        Roster roster = Roster.of(room);
        Set<String> waiting =
                unreported.stream().map(removal -> removal.member().person()).collect(Collectors.toSet());
        Map<String, Progress> kept = new LinkedHashMap<>();
        room.records().all(RecordKind.PROGRESS).forEach((person, progress) -> {
            if (waiting.contains(person)) {
                kept.put(person, progress);
            } else if (roster.findAny(person).isPresent()) {
                kept.put(person, progress.filed());
            }
        });
        return room.changing(RecordKind.PROGRESS, all -> Collections.unmodifiableMap(kept));
    }

    static Lesson requireOpen(Room room) {
        Lesson lesson = Lesson.of(room);
        if (!lesson.open()) {
            throw new Refusal(ErrorCode.ROOM_LOCKED, "refusal.open-lesson-first");
        }
        return lesson;
    }
}
