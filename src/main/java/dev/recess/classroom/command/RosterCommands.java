package dev.recess.classroom.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.Report;
import dev.recess.classroom.Reports;
import dev.recess.classroom.Roster;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Names;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.command.CommandContext;
import java.util.ArrayList;
import java.util.List;

/** The commands that change which pupils a class has. */
final class RosterCommands {

    private RosterCommands() {}

    static Room replace(CommandContext command) {
        Room room = command.room();
        Lesson.requireClass(room);
        List<Fields> pupils = command.fields().objects("students");
        int most = command.settings().mostMembers();
        if (pupils.size() > most) {
            throw new Refusal(ErrorCode.TOO_LARGE, "refusal.roster-size", most);
        }
        Names rules = command.settings().names();
        List<String> names = new ArrayList<>();
        for (Fields pupil : pupils) {
            names.add(rules.free(rules.ofPupil(pupil.text("first"), pupil.optionalText("last")), names));
        }
        return Roster.of(room).replacedBy(names).savedIn(room);
    }

    /** Deletes all that is kept about one pupil: their place, their roster entry, their results and their rows. */
    static Room forget(CommandContext command) {
        Room room = command.room();
        Lesson.requireClass(room);
        String given = command.fields().text("pupil");
        Members members = room.members();
        Member named = members.find(given);
        String person = named == null ? given : named.person();
        if (!known(room, person)) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-member");
        }
        Members others = members.with(Maps.keeping(
                        members.all(), (id, member) -> !member.person().equals(person)))
                .with(members.removed().stream()
                        .filter(each -> !each.member().person().equals(person))
                        .toList());
        return Roster.of(room)
                .without(person)
                .savedIn(room)
                .with(others)
                .changing(RecordKind.PROGRESS, all -> Maps.without(all, person))
                .changing(Report.RECORDS, all -> Maps.changing(all, report -> report.without(person)));
    }

    private static boolean known(Room room, String person) {
        return Roster.of(room).find(person).isPresent()
                || room.members().removed().stream()
                        .anyMatch(each -> each.member().person().equals(person))
                || Reports.all(room).stream()
                        .flatMap(report -> report.rows().stream())
                        .anyMatch(row -> row.pupil().equals(person));
    }
}
