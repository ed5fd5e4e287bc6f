package dev.recess.classroom.record;

import dev.recess.base.Maps;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.Report;
import dev.recess.classroom.Reports;
import dev.recess.classroom.Roster;
import dev.recess.results.History;
import dev.recess.room.Access;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Place;
import dev.recess.room.Progress;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.command.CommandContext;
import dev.recess.room.command.Results;
import dev.recess.room.slow.TooMuchAtOnce;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The results that are kept out of the report, or dropped: those of members who are not on the roster and have gone. One
 * who was removed is taken for a stranger, unless the teacher undoes it in time.
 */
public final class Unreported {

    /** Pupils who are not on the roster and have left the lesson: three whole classes. */
    private static final int MOST_DEPARTED = 100;

    private Unreported() {}

    /** The removals that outlast their lesson, because undoing one would still add a row to its report. */
    public static List<Members.Removal> atLessonEnd(Room room) {
        Set<String> ids = Reports.strangers(room)
                .filter(member -> Results.hasPlayed(room, member))
                .map(Member::id)
                .collect(Collectors.toSet());
        return room.members().removed().stream()
                .filter(removal -> ids.contains(removal.member().id()))
                .map(removal ->
                        new Members.Removal(removal.member().with(Access.NONE).with(Place.LOBBY), removal.at()))
                .toList();
    }

    /** Undoes such a removal: the row goes into the filed report, and nobody comes back. */
    public static Room report(CommandContext command, Member member) {
        return filing(command, member).apply(command.room());
    }

    /** Whether a member's results still belong in the report of the lesson that has ended. */
    public static boolean awaitsFiling(Room room, Member removed) {
        return !Lesson.of(room).open() && removed.profile().pupil() == null && Results.hasPlayed(room, removed);
    }

    /**
     * Saying who a removed stranger really was shows that they belong in the report. Their row is filed as a change of its
     * own, after which the command runs again and finds it there.
     */
    static void fileFirst(CommandContext command, String person) {
        Room room = command.room();
        Reports.strangers(room)
                .filter(member -> member.id().equals(person) && awaitsFiling(room, member))
                .findFirst()
                .ifPresent(member -> {
                    throw new TooMuchAtOnce(filing(command, member));
                });
    }

    private static UnaryOperator<Room> filing(CommandContext command, Member member) {
        Lesson lesson = Lesson.of(command.room());
        String id = String.valueOf(lesson.number());
        Report filed = command.work()
                .read(Report.RECORDS, List.of(id))
                .getOrDefault(id, new Report(lesson.number(), lesson.openedAt(), command.now(), List.of()));
        History history = command.room().records().progressOf(member).history();
        return room -> room.writing(Report.RECORDS, id, filed.adding(member.person(), member.profile(), history))
                .with(room.members()
                        .with(room.members().removed().stream()
                                .filter(removal -> !removal.member().id().equals(member.id()))
                                .toList()));
    }

    /**
     * Drops the results of strangers whose removal has become final. A pupil who has left keeps their row, but whoever joins and
     * leaves in a loop must not add rows without end. Those with the fewest games go first, and of these the newest, so the
     * loop pushes out only its own.
     */
    public static Room dropping(Room before, Room room) {
        Set<String> dropped = Reports.strangers(before)
                .map(Member::id)
                .filter(id -> room.members().findEvenIfRemoved(id) == null)
                .collect(Collectors.toCollection(HashSet::new));
        Map<String, Progress> all = room.records().all(RecordKind.PROGRESS);
        if (all.size() > MOST_DEPARTED) {
            Set<String> onRoster =
                    Roster.of(room).everyone().map(Roster.Pupil::id).collect(Collectors.toSet());
            dropped.addAll(all.entrySet().stream()
                    .filter(entry -> !onRoster.contains(entry.getKey())
                            && room.members().findEvenIfRemoved(entry.getKey()) == null)
                    .sorted(Comparator.comparingInt(
                            entry -> -entry.getValue().history().played()))
                    .skip(MOST_DEPARTED)
                    .map(Map.Entry::getKey)
                    .toList());
        }
        return room.changing(
                RecordKind.PROGRESS, each -> Maps.keeping(each, (person, progress) -> !dropped.contains(person)));
    }
}
