package dev.recess.classroom.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.classroom.Assignments;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.Roster;
import dev.recess.classroom.activity.Practice;
import dev.recess.game.Game;
import dev.recess.game.MetWord;
import dev.recess.game.Rules;
import dev.recess.room.Member;
import dev.recess.room.Plan;
import dev.recess.room.Room;
import dev.recess.room.command.CommandContext;
import dev.recess.room.slow.SlowWork;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands for practice between lessons. */
final class PracticeCommands {

    private static final String GAME = "spelling";

    /** How many lists are tried for a pupil who has only words that are due, since some may have been deleted. */
    private static final int MOST_OLD_LISTS = 3;

    /** Longer than a break, and over before homework begins. */
    private static final Duration FORGOTTEN_AFTER = Duration.ofHours(1);

    private PracticeCommands() {}

    /**
     * Whether this pupil has a list to practise, and the lesson that prevents it was simply never ended. Pupils who are
     * only waiting do not count as using the lesson, since they may be at home too. A lesson with an end time keeps it.
     */
    static boolean blockedByForgottenLesson(Room room, Roster.Pupil pupil, long now) {
        Lesson lesson = Lesson.of(room);
        long since = now - FORGOTTEN_AFTER.toMillis();
        return lesson.open()
                && lesson.endsAt() == null
                && Assignments.of(room).listsFor(pupil).findAny().isPresent()
                && room.members().all().values().stream()
                        .filter(member -> !room.isPlayer(member) || member.table() != null)
                        .map(Member::awaySince)
                        .allMatch(left -> left != null && left <= since);
    }

    static Room assign(CommandContext command) {
        Room room = command.room();

        String group = command.fields().optionalText("group");
        if (group != null && !Roster.of(room).hasGroup(group)) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-group");
        }
        if (command.fields().flag("none", false)) {
            return Assignments.assign(room, group, null);
        }
        String list = command.fields().text("list");
        planFor(command, list);
        return Assignments.assign(room, group, list);
    }

    static Room practice(CommandContext command) {
        Room room = command.room();
        boolean inLesson = Lesson.of(room).open();
        Roster.Pupil pupil = Roster.of(room).find(command.by().person()).orElse(null);
        if (inLesson || pupil == null) {
            throw new Refusal(
                    ErrorCode.FORBIDDEN, inLesson ? "refusal.practice-in-lesson" : "refusal.practice-by-card");
        }
        if (command.fields().has("game")) {
            return FamilyCommands.play(command);
        }
        Stream<String> withDueWords =
                room.records().progressOf(command.by()).currentVocabulary().asOf(command.now()).stream()
                        .filter(MetWord::due)
                        .map(MetWord::list)
                        .distinct()
                        .limit(MOST_OLD_LISTS);
        for (String list : Stream.concat(Assignments.of(room).listsFor(pupil), withDueWords)
                .toList()) {
            Optional<Plan> plan = planIfPlayable(command, list);
            if (plan.isPresent()) {
                return Practice.seat(room, command.by(), plan.get(), 0, command.dealer());
            }
        }
        throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.nothing-to-practise").with("reason", "nothing-assigned");
    }

    private static Optional<Plan> planIfPlayable(CommandContext command, String list) {
        try {
            return Optional.of(planFor(command, list));
        } catch (Refusal deletedOrDamaged) {
            return Optional.empty();
        }
    }

    /** Refuses a list that cannot be played. */
    private static Plan planFor(CommandContext command, String list) {
        Game<?, ?, ?> game = command.settings().games().named(GAME);
        Fields options = new Fields(Map.of("words", list));
        Rules<?, ?, ?> rules = command.work()
                .result(
                        command.room(),
                        new SlowWork.Job<>(List.of(game, list), context -> Rules.read(game, options, context)));
        return new Plan(rules, 1);
    }
}
