package dev.recess.classroom.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.classroom.GroupPlans;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.Report;
import dev.recess.classroom.TestPaper;
import dev.recess.classroom.Together;
import dev.recess.classroom.activity.TogetherSteps;
import dev.recess.classroom.record.TestRecords;
import dev.recess.game.PacedGame;
import dev.recess.game.PacedRound;
import dev.recess.game.PacedWords;
import dev.recess.game.Rules;
import dev.recess.game.TogetherKind;
import dev.recess.room.Member;
import dev.recess.room.Place;
import dev.recess.room.Plan;
import dev.recess.room.Room;
import dev.recess.room.command.CommandContext;
import dev.recess.room.command.Results;
import dev.recess.room.command.TableCommands;
import dev.recess.room.seating.MatchPoints;
import dev.recess.room.slow.SlowWork;
import dev.recess.room.tournament.Tournament;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The commands of a warm-up or a test. */
final class TogetherCommands {

    private TogetherCommands() {}

    static Room start(CommandContext command) {
        Fields fields = command.fields();
        TogetherKind kind = fields.choice("together", TogetherKind.class);
        Lesson lesson = LessonCommands.requireOpen(command.room());
        Plan plan = readPlan(command);
        boolean everyone = !fields.has("members");
        List<Member> pupils = pupils(command);
        if (!everyone && pupils.isEmpty()) {
            throw new Refusal(ErrorCode.TOO_FEW_PLAYERS);
        }
        List<String> chosen =
                everyone ? null : pupils.stream().map(Member::person).toList();
        PacedWords words = chooseWords(command, plan, kind);

        Room room = withResultsFiled(command, everyone ? cleared(command) : end(command));
        if (kind == TogetherKind.TEST) {
            words = words.asTest(TestRecords.nextId(command.work()));
            TestPaper paper = new TestPaper(command.now(), plan, words, chosen, List.of(lesson.number()));
            room = TestRecords.add(room, paper, command.work());
        }
        Together together = Together.beginning(plan, words, new Together.Audience(chosen, List.of(), null));
        return TogetherSteps.begin(room, together, pupils, command.dealer());
    }

    static Room nextWord(CommandContext command) {
        return atWord(command, together -> TogetherSteps.nextWord(command.room(), together, command.now()));
    }

    static Room reveal(CommandContext command) {
        return atWord(command, together -> TogetherSteps.reveal(command.room(), together, command.now()));
    }

    static Room sayWord(CommandContext command) {
        return atWord(command, together -> together.saidAgain().savedIn(command.room()));
    }

    static Room end(CommandContext command) {
        return TogetherSteps.dismiss(command.room(), command.now());
    }

    static Room mark(CommandContext command) {
        Fields fields = command.fields();
        String pupil = fields.text("pupil");
        boolean right = fields.flag("right");
        TestPaper paper = TestRecords.named(command);
        int place = fields.integer("number", 1, paper.words().cues().size());
        return TestRecords.overrule(command, paper, pupil, place, right);
    }

    /** It never replaces a running round, which a double tap would otherwise start again. */
    static Room makeUp(CommandContext command) {
        Lesson lesson = LessonCommands.requireOpen(command.room());
        Together current = Together.of(command.room());
        if (current != null && current.running()) {
            throw new Refusal(ErrorCode.STILL_PLAYING, "refusal.together-running");
        }
        TestPaper paper = TestRecords.named(command);
        Map<String, List<Integer>> lacking = lacking(command, paper);
        if (lacking.isEmpty()) {
            throw new Refusal(ErrorCode.TOO_FEW_PLAYERS, "refusal.nothing-to-make-up");
        }
        TestPaper taken = paper.takenIn(lesson.number(), lacking.keySet());
        if (taken.lessons().size() > TestPaper.MOST_LESSONS) {
            throw new Refusal(ErrorCode.TOO_LARGE, "refusal.too-many-make-ups", TestPaper.MOST_LESSONS);
        }
        PacedWords words = paper.words()
                .keeping(cue -> lacking.values().stream().anyMatch(places -> places.contains(cue.place())));
        Together.Audience audience = new Together.Audience(List.copyOf(lacking.keySet()), List.of(), lacking);
        return TogetherSteps.begin(
                taken.savedIn(withResultsFiled(command, end(command))),
                Together.beginning(paper.plan(), words, audience),
                pupils(command).stream().filter(audience::includes).toList(),
                command.dealer());
    }

    /** By person, the places of the words without an answer. Unless she names them, only those for whom it was set. */
    private static Map<String, List<Integer>> lacking(CommandContext command, TestPaper paper) {
        List<Report> reports = TestRecords.reports(command, paper);
        List<String> setFor = command.fields().has("members") ? null : paper.pupils();
        Map<String, List<Integer>> lacking = new LinkedHashMap<>();
        for (Member pupil : pupils(command)) {
            Set<Integer> answered = paper.answersOf(pupil.person(), reports).keySet();
            List<Integer> places = paper.words().cues().stream()
                    .map(PacedWords.Cue::place)
                    .filter(place -> !answered.contains(place))
                    .toList();
            if (!places.isEmpty() && (setFor == null || setFor.contains(pupil.person()))) {
                lacking.put(pupil.person(), places);
            }
        }
        return Collections.unmodifiableMap(lacking);
    }

    /** Takes a step at the word that the teacher is looking at. A second tap comes too late, and changes nothing. */
    private static Room atWord(CommandContext command, Function<Together, Room> step) {
        Together together = Together.of(command.room());
        if (together == null || (!together.running() && !command.fields().has("number"))) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-together");
        }
        int number = command.fields().integer("number", 1, Integer.MAX_VALUE, together.number());
        if (number > together.number()) {
            throw new Refusal(ErrorCode.STALE_TURN);
        }
        return together.running() && number == together.number() ? step.apply(together) : command.room();
    }

    private static Plan readPlan(CommandContext command) {
        Fields fields = command.fields();
        if (fields.has("tournament")) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.together-tournament");
        }
        PacedGame<?, ?, ?> game = command.settings().games().paced(fields.text("game"));
        Fields options = fields.object("options");
        Rules<?, ?, ?> rules = command.work()
                .result(command.room(), new SlowWork.Job<>(game, context -> Rules.read(game, options, context)));
        return new Plan(rules, 1);
    }

    private static PacedWords chooseWords(CommandContext command, Plan plan, TogetherKind kind) {
        String seed = command.work().seed();
        return command.work()
                .result(
                        command.room(),
                        new SlowWork.Job<>(
                                List.of(plan, seed), context -> PacedRound.words(plan.rules(), kind, context, seed)));
    }

    /** Those whom the {@code members} field names, or else every pupil who is present. */
    private static List<Member> pupils(CommandContext command) {
        Room room = command.room();
        if (!command.fields().has("members")) {
            return room.players().filter(pupil -> !pupil.away()).toList();
        }
        List<Member> named = command.fields().texts("members").stream()
                .distinct()
                .map(room.members()::require)
                .toList();
        if (!named.stream().allMatch(room::isPlayer)) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.together-pupils");
        }
        return named;
    }

    /** Before the next round begins, or an answer in the last would be counted as one to its first word. */
    private static Room withResultsFiled(CommandContext command, Room stopped) {
        return Results.record(command.room(), stopped, command.type());
    }

    /** Ends every game, group and tournament, as any other start for everyone does. */
    private static Room cleared(CommandContext command) {
        Room stopped = MatchPoints.dropped(Tournament.dropped(TableCommands.stop(command)));
        return GroupPlans.startingForAll(stopped, null).changingMembers(member -> member.with(Place.LOBBY));
    }
}
