package dev.recess.classroom.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.classroom.Family;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.Roster;
import dev.recess.classroom.activity.Practice;
import dev.recess.game.Game;
import dev.recess.game.Rules;
import dev.recess.room.Animal;
import dev.recess.room.Names;
import dev.recess.room.Plan;
import dev.recess.room.Room;
import dev.recess.room.command.CommandContext;
import dev.recess.room.slow.SlowWork;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The commands that make a family and its children, and start a child's game. */
final class FamilyCommands {

    private FamilyCommands() {}

    /** Only an unused class can become a family, since a family never holds a lesson again. */
    static Room found(CommandContext command) {
        Room room = command.room();
        if (Family.is(room)) {
            return room;
        }
        Lesson lesson = Lesson.of(room);
        boolean used = lesson.number() > 1
                || !lesson.open()
                || Roster.of(room).issued() > 0
                || room.members().peopleEvenIfRemoved().anyMatch(room::isPlayer);
        if (used) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.family-from-new-class");
        }
        return new Family(command.now()).savedIn(LessonCommands.end(room, command.type(), command.now()));
    }

    /** Adds a child, or gives one another name and animal. Children tell their places apart by the animal alone. */
    static Room child(CommandContext command) {
        Room room = command.room();
        Family.require(room);
        Roster roster = Roster.of(room);
        String given = command.fields().optionalText("pupil");
        Roster.Pupil known = given == null ? null : roster.require(given);
        List<Roster.Pupil> others =
                roster.pupils().stream().filter(pupil -> !pupil.equals(known)).toList();
        if (others.size() >= Family.MOST_CHILDREN) {
            throw new Refusal(ErrorCode.TOO_LARGE, "refusal.family-full", Family.MOST_CHILDREN);
        }
        Animal animal = command.fields()
                .choice("animal", Roster.ANIMALS.stream().collect(Collectors.toMap(Animal::id, each -> each)));
        if (others.stream().anyMatch(pupil -> pupil.animal() == animal)) {
            throw new Refusal(ErrorCode.NAME_TAKEN, "refusal.animal-taken");
        }
        Names names = command.settings().names();
        String name = names.free(
                names.ofPupil(command.fields().text("name"), ""),
                others.stream().map(Roster.Pupil::name).toList());
        int issued = roster.issued() + (known == null ? 1 : 0);
        Roster.Pupil child =
                new Roster.Pupil(known == null ? "p" + issued : known.id(), name, animal, null, null, true);
        Stream<Roster.Pupil> children = known == null
                ? Stream.concat(others.stream(), Stream.of(child))
                : roster.pupils().stream().map(pupil -> pupil.equals(known) ? child : pupil);
        return PupilMembers.becoming(
                new Roster(children.toList(), roster.former(), issued).savedIn(room),
                member -> member.person().equals(child.id()),
                child.profile(),
                names);
    }

    /** Seats a child at the game of her choice, against the computer. */
    static Room play(CommandContext command) {
        Room room = command.room();
        Family.require(room);
        Game<?, ?, ?> game = command.settings().games().named(command.fields().text("game"));
        Fields options = command.fields().object("options");
        Rules<?, ?, ?> rules =
                command.work().result(room, new SlowWork.Job<>(game, context -> Rules.read(game, options, context)));
        int most = rules.seats().most();
        int bots = command.fields().integer("bots", 0, most - 1, 0);
        return Practice.seat(room, command.by(), new Plan(rules, most), bots, command.dealer());
    }
}
