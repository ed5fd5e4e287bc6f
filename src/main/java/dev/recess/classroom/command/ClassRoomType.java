package dev.recess.classroom.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.classroom.Cards;
import dev.recess.classroom.ClassGoal;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.PracticeLog;
import dev.recess.classroom.Report;
import dev.recess.classroom.TestPaper;
import dev.recess.classroom.activity.Practice;
import dev.recess.classroom.activity.Rotation;
import dev.recess.classroom.activity.TogetherPlay;
import dev.recess.classroom.progress.Totals;
import dev.recess.classroom.progress.TotalsUpkeep;
import dev.recess.classroom.record.Unreported;
import dev.recess.classroom.view.ClassVisibility;
import dev.recess.results.PlayedGame;
import dev.recess.room.Animal;
import dev.recess.room.ColdKind;
import dev.recess.room.Kind;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.activity.Activity;
import dev.recess.room.command.Command;
import dev.recess.room.command.CommandContext;
import dev.recess.room.command.JoinPolicy;
import dev.recess.room.command.RoomType;
import dev.recess.room.tournament.TournamentPlay;
import dev.recess.room.view.Visibility;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class: one teacher, who is always its host, and pupils who come for a lesson at a time. */
public final class ClassRoomType implements RoomType {

    private static final Activity ROTATION = new Rotation();
    private static final Activity PRACTICE = new Practice();
    private static final Visibility VISIBILITY = new ClassVisibility();
    private static final JoinPolicy JOINING = new ClassJoinPolicy();

    @Override
    public Kind kind() {
        return Kind.CLASS;
    }

    @Override
    public Setup setup(long now) {
        return new Setup(Lesson.first(now), Animal.OWL, /* typedNames= */ false, /* privateLink= */ true);
    }

    @Override
    public List<Command> commands() {
        return List.of(
                Command.forHost("last-round", LessonCommands::lastRound),
                Command.forHost("end-at", LessonCommands::endAt),
                Command.forHost("end-lesson", command -> LessonCommands.end(command.room(), this, command.now())),
                Command.forHost("open-lesson", LessonCommands::open),
                Command.forHost("roster", RosterCommands::replace),
                Command.forHost("show-roster", LessonCommands::showRoster),
                Command.forHost("forget", PupilCommands::forget),
                Command.forHost("merge", PupilCommands::merge),
                Command.forHost("identify", PupilCommands::identify),
                Command.forHost("move-games", PupilCommands::moveGames),
                Command.forHost("plan", PlanCommands::plan),
                Command.forHost("start-plan", PlanCommands::start),
                Command.forHost("remember", PlanCommands::remember),
                Command.forHost("next-word", TogetherCommands::nextWord),
                Command.forHost("reveal", TogetherCommands::reveal),
                Command.forHost("say-word", TogetherCommands::sayWord),
                Command.forHost("end-together", TogetherCommands::end),
                Command.forHost("mark", TogetherCommands::mark),
                Command.forHost("make-up", TogetherCommands::makeUp),
                Command.forHost("assign", PracticeCommands::assign),
                Command.forAnyone("practice", PracticeCommands::practice),
                Command.forHost("family", FamilyCommands::found),
                Command.forHost("child", FamilyCommands::child));
    }

    @Override
    public List<ColdKind<?>> coldKinds() {
        return List.of(Report.RECORDS, PracticeLog.RECORDS, TestPaper.RECORDS, Totals.OF_LESSONS, Totals.OF_PRACTICE);
    }

    /** The projector goes on showing the podium of a lesson that has ended. */
    @Override
    public List<String> pinnedRecords(Room room) {
        Lesson lesson = Lesson.of(room);
        return lesson.open() ? List.of() : List.of(Report.RECORDS.nameOf(String.valueOf(lesson.number())));
    }

    @Override
    public Activity activity(Room room) {
        return Lesson.of(room).open() ? TogetherPlay.ifAny(room, TournamentPlay.ifAny(room, ROTATION)) : PRACTICE;
    }

    @Override
    public Room startTogether(CommandContext command) {
        return TogetherCommands.start(command);
    }

    @Override
    public Visibility visibility() {
        return VISIBILITY;
    }

    @Override
    public JoinPolicy joining() {
        return JOINING;
    }

    /** A pupil is never the host, however long the teacher is away. */
    @Override
    public Members chooseHost(Room room, long now) {
        return room.members();
    }

    @Override
    public void requireHostMayStepDown() {
        throw new Refusal(ErrorCode.FORBIDDEN, "refusal.teacher-stays");
    }

    @Override
    public boolean keepsEachGame() {
        return true;
    }

    @Override
    public Room afterResult(Room room, Table table, Member member, PlayedGame game) {
        return ClassGoal.afterResult(RoomType.super.afterResult(room, table, member, game), table, member);
    }

    @Override
    public Room afterMembersChange(Room before, Room room) {
        return Unreported.dropping(before, Cards.withoutDeadTokens(room));
    }

    @Override
    public Room afterColdWrites(Room before, Room room) {
        return TotalsUpkeep.afterColdWrites(before, room);
    }

    @Override
    public @Nullable Room restoreTooLate(CommandContext command, Member removed) {
        return Unreported.awaitsFiling(command.room(), removed) ? Unreported.report(command, removed) : null;
    }

    @Override
    public Room asTimePasses(Room room, long now) {
        Lesson lesson = Lesson.of(room);
        if (lesson.overdue(now)) {
            return LessonCommands.end(room, this, now);
        }
        return lesson.rosterUntil() > 0 && !lesson.showsRoster(now)
                ? room.with(lesson.showingRoster(false, now))
                : room;
    }

    @Override
    public boolean hasDeadline(Room room) {
        return Lesson.of(room).endsAt() != null;
    }
}
