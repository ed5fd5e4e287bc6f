package dev.recess.classroom;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Names;
import dev.recess.room.Place;
import dev.recess.room.Progress;
import dev.recess.room.Room;
import dev.recess.room.RoomRecords;
import dev.recess.room.Scorecard;
import dev.recess.room.Switch;
import dev.recess.room.command.CommandContext;
import dev.recess.room.command.Results;
import dev.recess.room.command.TableCommands;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The commands that only a teacher has. */
public final class LessonCommands {

    private static final int MOST_MINUTES = 12 * 60;
    private static final int MOST_REPORTS = 200;

    private LessonCommands() {}

    public static Room lastRound(CommandContext command) {
        return command.room().with(command.room().lesson().withDealing(false));
    }

    public static Room endAt(CommandContext command) {
        Lesson lesson = openLesson(command.room());
        int minutes = command.fields().integer("minutes", 0, MOST_MINUTES);
        return command.room().with(lesson.endingAt(minutes == 0 ? null : command.now() + minutes * 60_000L));
    }

    /** Files the report, and frees every device for the next class. */
    public static Room end(Room before, long now) {
        Lesson lesson = before.lesson();
        if (!lesson.open()) {
            return before;
        }
        Room room = Results.record(before, TableCommands.stop(before, now));
        Report report = Reports.running(room, now);
        Map<String, Report> reports = Maps.keeping(
                report.rows().isEmpty()
                        ? room.records().reports()
                        : Maps.with(room.records().reports(), String.valueOf(lesson.number()), report),
                (number, each) -> each.lesson() > lesson.number() - MOST_REPORTS);
        // A pupil on the roster comes back as the same person, so the games' notes (missed words) wait for them.
        Map<String, Progress> notes = Maps.changing(
                Maps.keeping(
                        room.records().progress(),
                        (person, progress) ->
                                room.records().roster().find(person).isPresent()),
                progress -> new Progress(progress.profile(), Scorecard.BLANK, progress.notes(), List.of()));
        Members staff = room.members()
                .with(Maps.keeping(room.members().all(), (id, member) -> !room.pupil(member)))
                .with(List.of());
        return room.with(room.header().with(staff).with(lesson.ended()).withPlan(null))
                .with(Switch.PAUSED, false)
                .with(Switch.LOCKED, false)
                .changingMembers(member -> member.with(Place.LOBBY))
                .withTables(Map.of())
                .with(room.records().withReports(reports).withProgress(notes));
    }

    public static Room open(CommandContext command) {
        Lesson lesson = command.room().lesson();
        return lesson.open() ? command.room() : command.room().with(lesson.next(command.now()));
    }

    public static Room roster(CommandContext command) {
        Room room = command.room();
        room.lesson();
        List<Fields> students = command.fields().objects("students");
        if (students.size() > command.settings().mostMembers()) {
            throw new Refusal(
                    ErrorCode.TOO_LARGE,
                    "refusal.roster-size",
                    command.settings().mostMembers());
        }
        Names rules = command.settings().names();
        List<String> names = new ArrayList<>();
        for (Fields student : students) {
            names.add(rules.free(rules.ofPupil(student.text("first"), student.optionalText("last")), names));
        }
        return room.with(room.records().withRoster(room.records().roster().replacedBy(names)));
    }

    public static Room showRoster(CommandContext command) {
        return command.room()
                .with(openLesson(command.room()).showingRoster(command.fields().flag("shown", true), command.now()));
    }

    /** Deletes all that is kept about one pupil: their place, their roster entry, their results and their rows. */
    public static Room forget(CommandContext command) {
        Room room = command.room();
        room.lesson();
        String given = command.fields().text("pupil");
        Member named = room.members().find(given);
        String person = named == null ? given : named.person();
        boolean known = room.records().roster().find(person).isPresent()
                || room.members().removed().stream()
                        .anyMatch(each -> each.member().person().equals(person))
                || Reports.all(room).stream()
                        .flatMap(report -> report.rows().stream())
                        .anyMatch(row -> row.pupil().equals(person));
        if (!known) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-member");
        }
        Members members = room.members();
        RoomRecords records = room.records();
        return room.with(members.with(Maps.keeping(
                                members.all(), (id, member) -> !member.person().equals(person)))
                        .with(members.removed().stream()
                                .filter(each -> !each.member().person().equals(person))
                                .toList()))
                .with(records.withRoster(records.roster().without(person))
                        .withProgress(Maps.without(records.progress(), person))
                        .withReports(Maps.changing(records.reports(), report -> report.without(person))));
    }

    private static Lesson openLesson(Room room) {
        if (!room.lesson().open()) {
            throw new Refusal(ErrorCode.ROOM_LOCKED, "refusal.open-lesson-first");
        }
        return room.lesson();
    }
}
