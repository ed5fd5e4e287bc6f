package dev.recess.classroom.view;

import dev.recess.classroom.Assignments;
import dev.recess.classroom.ClassGoal;
import dev.recess.classroom.GameChoice;
import dev.recess.classroom.LastChoices;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.LessonPlan;
import dev.recess.classroom.Reports;
import dev.recess.classroom.Roster;
import dev.recess.game.Result;
import dev.recess.room.Member;
import dev.recess.room.Plan;
import dev.recess.room.Role;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.tournament.Tournament;
import dev.recess.room.view.GoalView;
import dev.recess.room.view.LessonView;
import dev.recess.room.view.RoomView;
import dev.recess.room.view.TableViews;
import dev.recess.room.view.Visibility;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A pupil sees their own table and no more. The teacher and the projector see a summary of all tables. */
public final class ClassVisibility implements Visibility {

    /** Leaves room below a header's version for the sum of its tables' versions. */
    private static final int TABLE_VERSION_BITS = 24;

    @Override
    public boolean ownTableOnly(Room room, Member member) {
        return room.isPlayer(member);
    }

    @Override
    public boolean listed(Room room, Member member) {
        return !room.isPlayer(member) || Lesson.of(room).attendedBy(member);
    }

    @Override
    public @Nullable String defaultTable(Room room) {
        return null;
    }

    @Override
    public RoomView.LessonRow lessonRow(Room room, Role role) {
        Lesson lesson = Lesson.of(room);
        Plan plan = room.header().plan();
        Tournament tournament = Tournament.of(room);
        return new RoomView.LessonRow(
                lesson.number(),
                lesson.open(),
                lesson.dealing() && (tournament == null || !tournament.finished(room)),
                plan == null ? null : plan.game(),
                instant(lesson.endsAt()),
                lesson.rosterUntil() == 0 ? null : instant(lesson.rosterUntil()),
                role == Role.HOST ? rosterRows(room, Roster.of(room).pupils()) : List.of(),
                role == Role.HOST ? rosterRows(room, Roster.of(room).former()) : List.of(),
                role == Role.HOST ? newcomerRows(room) : List.of(),
                role == Role.HOST ? assignmentRows(room) : List.of(),
                role == Role.HOST ? planRows(room) : List.of(),
                role == Role.HOST ? lastChoiceRows(room) : List.of());
    }

    @Override
    public @Nullable Overview overview(Room room, Member member) {
        if (room.isPlayer(member)) {
            return null;
        }
        long version = (room.header().version() << TABLE_VERSION_BITS)
                + room.tables().values().stream().mapToLong(Table::version).sum();
        return new Overview(
                version,
                () -> new LessonView(
                        "lesson",
                        version,
                        room.openTables().map(ClassVisibility::summary).toList(),
                        top(room),
                        GoalView.after(ClassGoal.earned(room)),
                        TogetherViews.running(room),
                        TogetherViews.ended(room)));
    }

    private static List<RoomView.PupilRow> rosterRows(Room room, List<Roster.Pupil> pupils) {
        Map<String, String> claims = room.players()
                .filter(Lesson.of(room)::attendedBy)
                .collect(Collectors.toMap(Member::person, Member::id));
        return pupils.stream()
                .map(pupil -> new RoomView.PupilRow(
                        pupil.id(),
                        pupil.name(),
                        claims.get(pupil.id()),
                        pupil.animal(),
                        pupil.animal().emoji(),
                        pupil.group()))
                .toList();
    }

    private static List<RoomView.AssignmentRow> assignmentRows(Room room) {
        return Assignments.of(room).lists().entrySet().stream()
                .filter(entry -> entry.getKey().isEmpty() || Roster.of(room).hasGroup(entry.getKey()))
                .map(entry ->
                        new RoomView.AssignmentRow(entry.getKey().isEmpty() ? null : entry.getKey(), entry.getValue()))
                .toList();
    }

    private static List<RoomView.ChoiceRow> planRows(Room room) {
        return LessonPlan.of(room).choices().entrySet().stream()
                .map(entry -> choiceRow(entry.getKey().isEmpty() ? null : entry.getKey(), entry.getValue()))
                .toList();
    }

    private static List<RoomView.ChoiceRow> lastChoiceRows(Room room) {
        return LastChoices.of(room).choices().stream()
                .map(choice -> choiceRow(null, choice))
                .toList();
    }

    private static RoomView.ChoiceRow choiceRow(@Nullable String group, GameChoice choice) {
        Plan plan = choice.plan();
        return new RoomView.ChoiceRow(group, plan.game(), plan.rules().options(), plan.size(), choice.seating());
    }

    private static List<RoomView.NewcomerRow> newcomerRows(Room room) {
        return room.players()
                .filter(member -> member.profile().pupil() == null)
                .map(member -> new RoomView.NewcomerRow(member.id(), Instant.ofEpochMilli(member.joinedAt())))
                .toList();
    }

    private static List<LessonView.TopPupil> top(Room room) {
        return Reports.podium(room).stream()
                .map(row -> new LessonView.TopPupil(
                        row.name(), row.avatar(), row.history().won()))
                .toList();
    }

    private static LessonView.TableSummary summary(Table table) {
        Result result = table.round().result();
        return new LessonView.TableSummary(
                table.id(),
                table.plan().game(),
                TableViews.status(table),
                table.deal().number(),
                table.turn(),
                TableViews.seatRows(table),
                table.round().waitingFor(),
                instant(table.clock().since()),
                result == null ? List.of() : result.winners(),
                table.paced());
    }

    private static @Nullable Instant instant(@Nullable Long millis) {
        return millis == null ? null : Instant.ofEpochMilli(millis);
    }
}
