package dev.recess.classroom.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.classroom.Cards;
import dev.recess.classroom.Report;
import dev.recess.classroom.ReportHeading;
import dev.recess.classroom.Reports;
import dev.recess.classroom.Roster;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Names;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.command.CommandContext;
import dev.recess.room.slow.ColdRecords;
import dev.recess.room.slow.SlowWork;
import dev.recess.room.slow.TooMuchAtOnce;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The commands that change which pupils a class has. */
final class RosterCommands {

    /** The words and rows of the reports that one change rewrites: about a megabyte of heap. */
    private static final int BATCH = 10_000;

    private RosterCommands() {}

    static Room replace(CommandContext command) {
        Room room = command.room();

        List<Fields> pupils = command.fields().objects("students");
        int most = command.settings().mostMembers();
        if (pupils.size() > most) {
            throw new Refusal(ErrorCode.TOO_LARGE, "refusal.roster-size", most);
        }
        Names rules = command.settings().names();
        // Numbering 200 names that look alike is too slow for the room's queue.
        List<String> names = command.work()
                .result(
                        room,
                        new SlowWork.Job<>(
                                "roster",
                                context -> rules.distinct(pupils.stream()
                                        .map(pupil -> rules.ofPupil(pupil.text("first"), pupil.optionalText("last")))
                                        .toList())));
        return Roster.of(room).replacedBy(names).savedIn(room);
    }

    /** Deletes all that is kept about one pupil: their place, their roster entry, their results and their rows. */
    static Room forget(CommandContext command) {
        Room room = command.room();

        String given = command.fields().text("pupil");
        Members members = room.members();
        Member named = members.find(given);
        String person = named == null ? given : named.person();
        ColdRecords.Listing<ReportHeading> filed = command.work().listing(ReportHeading.LISTING);
        List<ReportHeading> reports = filed.readable().values().stream()
                .filter(report -> report.pupils().contains(person))
                .toList();
        if (reports.isEmpty() && !inRoom(room, person)) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-member");
        }
        Map<String, Report> batch = command.work().read(Report.RECORDS, firstBatch(reports));
        if (batch.size() < reports.size()) {
            throw new TooMuchAtOnce(each -> withoutRows(each, batch, person));
        }
        Room cleared = withoutRows(room, batch, person);
        // A damaged report may hold the pupil's name, and cannot be edited.
        for (String damaged : filed.damaged()) {
            cleared = cleared.deleting(Report.RECORDS, damaged);
        }
        Members others = members.with(Maps.keeping(
                        members.all(), (id, member) -> !member.person().equals(person)))
                .with(members.removed().stream()
                        .filter(each -> !each.member().person().equals(person))
                        .toList());
        return Roster.of(room)
                .without(person)
                .savedIn(Cards.forget(cleared, person))
                .with(others)
                .changing(RecordKind.PROGRESS, all -> Maps.without(all, person));
    }

    private static boolean inRoom(Room room, String person) {
        return Roster.of(room).find(person).isPresent()
                || room.members().removed().stream()
                        .anyMatch(each -> each.member().person().equals(person))
                || Reports.running(room, null).rows().stream()
                        .anyMatch(row -> row.pupil().equals(person));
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

    private static Room withoutRows(Room room, Map<String, Report> reports, String person) {
        Room next = room;
        for (Map.Entry<String, Report> report : reports.entrySet()) {
            next = next.writing(
                    Report.RECORDS, report.getKey(), report.getValue().without(person));
        }
        return next;
    }
}
