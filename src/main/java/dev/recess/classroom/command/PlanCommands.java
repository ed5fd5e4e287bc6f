package dev.recess.classroom.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.classroom.GameChoice;
import dev.recess.classroom.LastChoices;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.LessonPlan;
import dev.recess.classroom.Roster;
import dev.recess.classroom.Together;
import dev.recess.classroom.activity.Rotation;
import dev.recess.game.Rules;
import dev.recess.room.Plan;
import dev.recess.room.Room;
import dev.recess.room.Switch;
import dev.recess.room.command.CommandContext;
import dev.recess.room.command.TableCommands;
import dev.recess.room.seating.Grouping;
import dev.recess.room.slow.SlowWork;
import dev.recess.room.tournament.Tournament;
import java.util.Map;
import java.util.Objects;

/** The commands that keep the teacher's choices for later, and start her plan. */
final class PlanCommands {

    private PlanCommands() {}

    static Room remember(CommandContext command) {
        Lesson.requireClass(command.room());
        return LastChoices.remember(command.room(), choice(command));
    }

    static Room plan(CommandContext command) {
        Room room = command.room();
        Lesson.requireClass(room);
        String named = command.fields().optionalText("group");
        if (named != null && !Roster.of(room).hasGroup(named)) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-group");
        }
        GameChoice choice = command.fields().flag("none", false) ? null : choice(command);
        return LessonPlan.of(room)
                .with(Objects.requireNonNullElse(named, Roster.WHOLE_CLASS), choice)
                .savedIn(room);
    }

    /** The plan is checked first, so that one which cannot start leaves practice and running games alone. */
    static Room start(CommandContext command) {
        boolean open = Lesson.of(command.room()).open();
        boolean resume = command.fields().flag("resume", false);
        LessonPlan plan = checkedPlan(command);
        Room stopped =
                open ? Together.dropped(Tournament.dropped(TableCommands.stop(command))) : LessonCommands.open(command);
        Room started = Rotation.startPlan(stopped, plan, command.dealer());
        return resume ? started.with(Switch.PAUSED, false) : started;
    }

    private static GameChoice choice(CommandContext command) {
        return new GameChoice(TableCommands.readPlan(command), command.fields().choice("seating", Grouping.RANDOM));
    }

    /** The plan with its word lists as they are now. */
    private static LessonPlan checkedPlan(CommandContext command) {
        LessonPlan saved = LessonPlan.of(command.room());
        if (saved.choices().isEmpty()) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-plan");
        }
        LessonPlan checked = saved;
        for (Map.Entry<String, GameChoice> entry : saved.choices().entrySet()) {
            checked = checked.with(entry.getKey(), checked(command, entry.getKey(), entry.getValue()));
        }
        return checked;
    }

    /** Refuses a list that is gone, since the teacher would not notice a group that silently played other words. */
    private static GameChoice checked(CommandContext command, String group, GameChoice choice) {
        Rules<?, ?, ?> planned = choice.plan().rules();
        try {
            Rules<?, ?, ?> rules = command.work()
                    .result(command.room(), new SlowWork.Job<Rules<?, ?, ?>>(planned, planned::refreshed));
            return new GameChoice(new Plan(rules, choice.plan().size()), choice.seating());
        } catch (Refusal refusal) {
            if (refusal.code() == ErrorCode.UNAVAILABLE) {
                throw refusal;
            }
            throw group.isEmpty()
                    ? new Refusal(ErrorCode.INVALID_REQUEST, "refusal.plan-list")
                    : new Refusal(ErrorCode.INVALID_REQUEST, "refusal.plan-group-list", group);
        }
    }
}
