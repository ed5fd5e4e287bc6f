package dev.recess.transfer;

import dev.recess.base.Maps;
import dev.recess.classroom.Cards;
import dev.recess.classroom.GroupPlans;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.PracticeLog;
import dev.recess.classroom.Roster;
import dev.recess.classroom.command.LessonCommands;
import dev.recess.classroom.progress.Totals;
import dev.recess.classroom.progress.TotalsUpkeep;
import dev.recess.results.History;
import dev.recess.results.Scorecard;
import dev.recess.room.Header;
import dev.recess.room.Journals;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Place;
import dev.recess.room.Progress;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.RoomRecords;
import dev.recess.room.SeatMoves;
import dev.recess.room.command.RoomType;
import dev.recess.room.saving.Part;
import dev.recess.room.seating.MatchPoints;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What of a class can move to another server: everything but its games in play, its members and its secrets. A loaded
 * file goes through this too, so it cannot bring any of them.
 */
final class PortableClass {

    /** Credentials, and what is about members and seats. Any other record stays, unless the end of a lesson drops it. */
    private static final List<RecordKind<?>> LEFT_BEHIND =
            List.of(Cards.KEYS, Cards.TOKENS, SeatMoves.RECORD, MatchPoints.RECORDS, GroupPlans.RECORDS);

    private PortableClass() {}

    /**
     * Whether a part is worked out from others. It is neither written to a file nor taken from one, where it could
     * contradict the reports, or hold a name that deleting a pupil would not find.
     */
    static boolean derived(String partName) {
        return Stream.of(Totals.OF_LESSONS, Totals.OF_PRACTICE).anyMatch(kind -> partName.startsWith(kind.prefix()));
    }

    /** A part with what is derived from it alone. The lessons' totals are saved by the first request for progress. */
    static List<Part> withDerived(Part part) {
        if (part.value() instanceof PracticeLog log) {
            String pupil = part.name().substring(PracticeLog.RECORDS.prefix().length());
            Totals totals = TotalsUpkeep.ofPractice(pupil, log);
            return List.of(part, new Part(Totals.OF_PRACTICE.nameOf(pupil), part.revision(), totals));
        }
        return List.of(part);
    }

    /** The class between lessons, with only its teacher in it. The report of a running lesson is among its cold writes. */
    static Room of(Room room, RoomType type, long now) {
        Room result = betweenLessons(withoutTables(room), type, now);
        for (RecordKind<?> kind : LEFT_BEHIND) {
            result = result.changing(kind, all -> Map.of());
        }
        Roster roster = Roster.of(result);
        Members members = result.members();
        Member teacher = Member.arriving(
                members.owner(), false, members.require(members.owner()).profile(), now);
        Header header = result.header()
                .with(new Members(
                        Map.of(teacher.id(), teacher), teacher.id(), teacher.id(), List.of(), members.issued()))
                .withCode("");
        return result.with(header)
                .changing(
                        RecordKind.PROGRESS,
                        all -> Maps.keeping(all, (id, any) -> roster.findAny(id).isPresent()))
                .changing(Roster.RECORD, all -> Maps.changing(all, PortableClass::withoutFingerprints));
    }

    /** A running round counts as far as the teacher's report shows it, so a word that is still being guessed stays secret. */
    private static Room withoutTables(Room room) {
        Map<String, Progress> all = new HashMap<>(room.records().all(RecordKind.PROGRESS));
        Journals.unfiled(room).forEach((person, games) -> {
            History soFar = new History(
                    Scorecard.BLANK,
                    games.stream().map(game -> game.soFar().givenUp()).toList());
            room.playersEvenIfRemoved()
                    .filter(member -> member.person().equals(person))
                    .findFirst()
                    .ifPresent(member -> all.putIfAbsent(person, Progress.none(member.profile())));
            all.computeIfPresent(person, (same, progress) -> progress.adding(soFar.withoutNotes()));
        });
        return room.changing(RecordKind.PROGRESS, before -> Map.copyOf(all))
                .changingMembers(member -> member.with(Place.LOBBY))
                .withTables(Map.of());
    }

    private static Room betweenLessons(Room room, RoomType type, long now) {
        Lesson lesson = Lesson.of(room);
        if (lesson.open()) {
            return LessonCommands.end(room, type, now);
        }
        // Ending an empty lesson drops every record that belongs to one. Recent practice is kept out of it.
        Room empty = room.with(new Lesson(lesson.number(), lesson.openedAt(), true, false, null, 0))
                .changing(RecordKind.PROGRESS, all -> Map.of());
        Room ended = LessonCommands.end(empty, type, now);
        return ended.with(RoomRecords.of(ended.records().byPrefix()))
                .changing(RecordKind.PROGRESS, none -> room.records().all(RecordKind.PROGRESS));
    }

    /** They are salted with the class's id, which will be another. A class list is then matched by its labels. */
    private static Roster withoutFingerprints(Roster roster) {
        UnaryOperator<Roster.Pupil> strip = pupil ->
                new Roster.Pupil(pupil.id(), pupil.name(), pupil.animal(), pupil.group(), null, pupil.ownLabel());
        return new Roster(
                roster.pupils().stream().map(strip).toList(),
                roster.former().stream().map(strip).toList(),
                roster.issued());
    }
}
