package dev.recess.classroom.record;

import dev.recess.base.Maps;
import dev.recess.classroom.Report;
import dev.recess.classroom.ReportHeading;
import dev.recess.classroom.Reports;
import dev.recess.room.Member;
import dev.recess.room.Progress;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.command.CommandContext;
import dev.recess.room.slow.TooMuchAtOnce;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Deletes and moves results. Each method starts from the command's room, so call it before any other change, and after
 * every check that can refuse: a long history is rewritten in batches, each of which is saved.
 */
public final class PupilRecords {
    /** The words and rows of the reports that one change rewrites: about a megabyte of heap. */
    private static final int BATCH = 10_000;

    private PupilRecords() {}

    /** Whether this person has a row in any report, that of the running lesson included. */
    public static boolean exist(CommandContext command, String person) {
        return !filedWith(command, person).isEmpty()
                || Reports.running(command.room(), null).rows().stream()
                        .anyMatch(row -> row.pupil().equals(person));
    }

    public static Room erase(CommandContext command, String person) {
        Room room = rewrite(command, person, report -> report.without(person));
        // A damaged report may hold the pupil's name, and cannot be edited.
        for (String damaged : command.work().listing(ReportHeading.LISTING).damaged()) {
            room = room.deleting(Report.RECORDS, damaged);
        }
        return room.changing(RecordKind.PROGRESS, all -> Maps.without(all, person));
    }

    /** Gives all that one person did, in every lesson, to another. */
    public static Room merge(CommandContext command, String from, String into) {
        Room room = rewrite(
                command,
                from,
                report -> new Report(
                        report.lesson(),
                        report.openedAt(),
                        report.endedAt(),
                        report.rows().stream()
                                .map(row -> row.pupil().equals(from)
                                        ? new Report.Row(into, row.name(), row.avatar(), row.scorecard())
                                        : row)
                                .toList()));
        return move(room, from, into);
    }

    /** Gives what one member did in the running lesson to another person. */
    public static Room reassign(CommandContext command, Member member, String into) {
        return move(command.room(), member.person(), into);
    }

    private static Room move(Room room, String from, String into) {
        Progress moved = room.records().all(RecordKind.PROGRESS).get(from);
        return moved == null
                ? room
                : room.changing(RecordKind.PROGRESS, all -> Maps.with(Maps.without(all, from), into, moved));
    }

    private static Room rewrite(CommandContext command, String person, UnaryOperator<Report> edit) {
        List<ReportHeading> reports = filedWith(command, person);
        Map<String, Report> batch = command.work().read(Report.RECORDS, firstBatch(reports));
        UnaryOperator<Room> saving = room -> {
            Room next = room;
            for (Map.Entry<String, Report> report : batch.entrySet()) {
                next = next.writing(Report.RECORDS, report.getKey(), edit.apply(report.getValue()));
            }
            return next;
        };
        if (batch.size() < reports.size()) {
            throw new TooMuchAtOnce(saving);
        }
        return saving.apply(command.room());
    }

    private static List<ReportHeading> filedWith(CommandContext command, String person) {
        return command.work().listing(ReportHeading.LISTING).readable().values().stream()
                .filter(report -> report.pupils().contains(person))
                .toList();
    }

    private static List<String> firstBatch(List<ReportHeading> reports) {
        List<String> ids = new ArrayList<>();
        int size = 0;
        for (int index = 0; index < reports.size() && size < BATCH; index++) {
            ReportHeading report = reports.get(index);
            ids.add(String.valueOf(report.lesson()));
            size += report.words() + report.pupils().size();
        }
        return ids;
    }
}
