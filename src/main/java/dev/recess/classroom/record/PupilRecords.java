package dev.recess.classroom.record;

import dev.recess.base.ErrorCode;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.classroom.GroupPlans;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.Report;
import dev.recess.classroom.ReportHeading;
import dev.recess.classroom.Reports;
import dev.recess.classroom.Roster;
import dev.recess.classroom.activity.PracticeLogs;
import dev.recess.classroom.progress.TotalsUpkeep;
import dev.recess.game.Note;
import dev.recess.results.History;
import dev.recess.results.PlayedGame;
import dev.recess.results.Scorecard;
import dev.recess.results.Vocabulary;
import dev.recess.room.Journals;
import dev.recess.room.Member;
import dev.recess.room.Profile;
import dev.recess.room.Progress;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.command.CommandContext;
import dev.recess.room.command.Results;
import dev.recess.room.slow.TooMuchAtOnce;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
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
        return command.room().records().all(RecordKind.PROGRESS).containsKey(person)
                || !filedWith(command, person).isEmpty()
                || Reports.running(command.room(), null).rows().stream()
                        .anyMatch(row -> row.pupil().equals(person));
    }

    public static Room erase(CommandContext command, String person) {
        Room room = PracticeLogs.delete(
                rewrite(command, person, (each, report) -> filing(each, report.without(person))),
                person,
                command.work());
        room = TestRecords.replacing(room, person, null, command.work());
        // A damaged report may hold the pupil's name, and cannot be edited.
        for (String damaged : command.work().listing(ReportHeading.LISTING).damaged()) {
            room = room.deleting(Report.RECORDS, damaged);
        }
        return Journals.changing(room, entry -> person.equals(Journals.personOf(command.room(), entry)) ? null : entry)
                .changing(GroupPlans.RECORDS, all -> Maps.without(all, person))
                .changing(RecordKind.PROGRESS, all -> Maps.without(all, person));
    }

    /** Gives all that one person did, in every lesson, to another. */
    public static Room merge(CommandContext command, String from, String into) {
        Unreported.fileFirst(command, from);
        Room room = PracticeLogs.merge(
                rewrite(command, from, (each, report) -> moveRow(each, report, from, into)),
                from,
                into,
                command.work());
        room = TestRecords.replacing(room, from, into, command.work());
        // Totals may still cover a report that has been damaged since, and whose rows cannot be moved.
        for (String damaged : command.work().listing(ReportHeading.LISTING).damaged()) {
            room = TotalsUpkeep.dropping(room, damaged);
        }
        Progress old = room.records().all(RecordKind.PROGRESS).get(from);
        if (old != null) {
            Progress target = progressOf(room, into);
            Map<String, String> notes = target.notes();
            for (Map.Entry<String, String> note : old.notes().entrySet()) {
                notes = new Note(command.settings().games().named(note.getKey()), note.getValue()).addedTo(notes);
            }
            room = with(room, into, target.withNotes(notes).knowing(old.vocabulary()));
        }
        return Results.move(room, from, into, profileOf(room, into));
    }

    /** Gives what one member did in the running lesson to another person. */
    public static Room reassign(CommandContext command, Member member, String into) {
        String from = member.person();
        if (from.equals(member.id())) {
            return merge(command, from, into);
        }
        Room room = Journals.changing(
                command.room(), entry -> entry.member().equals(member.id()) ? entry.givingTo(into) : entry);
        return moveUnfiled(room, from, into, game -> game.member().equals(member.id()));
    }

    /**
     * Gives the finished games that one member played in a lesson under a pupil's name to another pupil. It is for a member
     * who has gone, and refuses if there are none.
     */
    public static Room moveGames(CommandContext command, int lesson, String member, String from, String into) {
        Room room = command.room();
        Predicate<PlayedGame> theirs = game -> game.member().equals(member);
        boolean running = Lesson.of(room).open() && Lesson.of(room).number() == lesson;
        String id = String.valueOf(lesson);
        Report report = running
                ? Reports.running(room, null)
                : command.work().read(Report.RECORDS, List.of(id)).get(id);
        Report.Row row = report == null ? null : report.row(from).orElse(null);
        if (report == null || row == null || row.history().games().stream().noneMatch(theirs)) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-games");
        }
        if (running) {
            return moveUnfiled(room, from, into, theirs);
        }
        History moved =
                new History(Scorecard.BLANK, row.history().keeping(theirs).games());
        Report corrected = report.without(from)
                .adding(from, profileOf(room, from), row.history().keeping(theirs.negate()))
                .adding(into, profileOf(room, into), moved);
        return with(
                filing(room, corrected), into, progressOf(room, into).knowing(Vocabulary.EMPTY.after(moved.games())));
    }

    private static Room moveUnfiled(Room room, String from, String into, Predicate<PlayedGame> which) {
        Progress source = room.records().all(RecordKind.PROGRESS).get(from);
        if (source == null
                || from.equals(into)
                || source.history().games().stream().noneMatch(which)) {
            return room;
        }
        Room taken = with(room, from, source.with(source.history().keeping(which.negate())));
        History moved =
                new History(Scorecard.BLANK, source.history().keeping(which).games());
        return with(taken, into, progressOf(taken, into).adding(moved));
    }

    /** The words go on coming back, also those of an animal whose vocabulary went with their lesson. */
    private static Room moveRow(Room room, Report report, String from, String into) {
        History history = report.row(from).map(Report.Row::history).orElse(History.EMPTY);
        Room moved = filing(room, report.without(from).adding(into, profileOf(room, into), history));
        return room.records().all(RecordKind.PROGRESS).containsKey(from)
                ? moved
                : with(moved, into, progressOf(moved, into).knowing(Vocabulary.EMPTY.after(history.games())));
    }

    private static Room filing(Room room, Report report) {
        return room.writing(Report.RECORDS, String.valueOf(report.lesson()), report);
    }

    private static Room with(Room room, String person, Progress progress) {
        return room.changing(RecordKind.PROGRESS, all -> Maps.with(all, person, progress));
    }

    private static Progress progressOf(Room room, String person) {
        Progress known = room.records().all(RecordKind.PROGRESS).get(person);
        return known != null ? known : Progress.none(profileOf(room, person));
    }

    private static Profile profileOf(Room room, String person) {
        return Roster.of(room)
                .findAny(person)
                .map(Roster.Pupil::profile)
                .or(() -> Optional.ofNullable(room.members().findEvenIfRemoved(person))
                        .map(Member::profile))
                .orElseThrow(() -> new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-member"));
    }

    private static Room rewrite(CommandContext command, String person, BiFunction<Room, Report, Room> edit) {
        List<ReportHeading> reports = filedWith(command, person);
        Map<String, Report> batch = command.work().read(Report.RECORDS, firstBatch(reports));
        UnaryOperator<Room> saving = room -> {
            Room next = room;
            for (Report report : batch.values()) {
                next = edit.apply(next, report);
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
