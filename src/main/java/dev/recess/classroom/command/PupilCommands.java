package dev.recess.classroom.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.classroom.Cards;
import dev.recess.classroom.Roster;
import dev.recess.classroom.record.PupilRecords;
import dev.recess.room.Animal;
import dev.recess.room.Member;
import dev.recess.room.Names;
import dev.recess.room.Profile;
import dev.recess.room.Room;
import dev.recess.room.command.CommandContext;
import dev.recess.room.tournament.Tournament;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The commands that correct who is who, and delete a pupil. All checks come before {@link PupilRecords} saves a batch. */
final class PupilCommands {

    private PupilCommands() {}

    /** Deletes all that is kept about one pupil: their place, their roster entry, their cards and their results. */
    static Room forget(CommandContext command) {
        String given = command.fields().text("pupil");
        PupilMembers.find(command.room(), given).ifPresent(member -> requireOwnName(command, member));
        String person = requirePerson(command, given);
        Room room = withoutEntry(PupilRecords.erase(command, person), person);
        return PupilMembers.without(room, member -> member.person().equals(person));
    }

    /** Makes two pupils one, who has the label and animal of {@code into} and the results of both. */
    static Room merge(CommandContext command) {
        Roster.Pupil into = Roster.of(command.room()).require(command.fields().text("into"));
        return merge(command, requirePerson(command, command.fields().text("pupil")), into);
    }

    /** Says who a member really is. Only what that member did moves, and not the record of a pupil whose name they took. */
    static Room identify(CommandContext command) {
        Room room = command.room();
        Roster roster = Roster.of(room);
        String id = command.fields().text("member");
        Member member = PupilMembers.find(room, id).orElse(null);
        if (member == null) {
            // They have left, or their lesson is filed. If they were not on the roster, their results are under this
            // id.
            if (roster.findAny(id).isPresent()) {
                throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-member");
            }
            return merge(
                    command,
                    requirePerson(command, id),
                    roster.require(command.fields().text("pupil")));
        }
        Profile profile = command.fields().has("name") && !command.fields().has("pupil")
                ? visitor(command, member)
                : roster.require(command.fields().text("pupil")).profile();
        String person = member.with(profile).person();
        Optional<Member> replaced = replacedBy(room, member, person);
        if (!person.equals(member.person())) {
            room = PupilRecords.reassign(command, member, person);
        }
        if (replaced.isPresent()) {
            room = Tournament.movingPoints(room, replaced.get().id(), id);
        }
        return PupilMembers.becoming(
                PupilMembers.without(room, other -> isOneOf(other, replaced)),
                other -> other.id().equals(id),
                profile,
                command.settings().names());
    }

    /** Corrects a lesson in which a child played under another pupil's name, once that child has gone. */
    static Room moveGames(CommandContext command) {
        Roster roster = Roster.of(command.room());
        Fields fields = command.fields();
        String from = requirePerson(command, fields.text("pupil"));
        String into = roster.require(fields.text("into")).id();
        String member = fields.text("member");
        if (from.equals(into) || roster.findAny(from).isEmpty()) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-games");
        }
        if (command.room().members().findEvenIfRemoved(member) != null) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.still-in-lesson");
        }
        return PupilRecords.moveGames(command, fields.integer("lesson", 1, Integer.MAX_VALUE), member, from, into);
    }

    static Room withoutEntry(Room room, String id) {
        return Cards.forget(Roster.of(room).without(id).savedIn(room), id);
    }

    private static Room merge(CommandContext command, String from, Roster.Pupil into) {
        if (from.equals(into.id())) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.merge-self");
        }
        Optional<Member> replaced = command.room()
                .members()
                .first(member -> member.person().equals(from))
                .flatMap(member -> member.away() && isHere(command.room(), into.id())
                        ? Optional.of(member)
                        : replacedBy(command.room(), member, into.id()));
        Room room = Cards.merge(PupilRecords.merge(command, from, into.id()), from, into.id());
        room = Roster.of(room).merging(from, into).savedIn(room);
        if (replaced.isPresent()) {
            Member gone = replaced.get();
            String staying = gone.person().equals(from) ? into.id() : from;
            Member heir = room.members()
                    .first(member -> member.person().equals(staying))
                    .orElseThrow();
            room = Tournament.movingPoints(room, gone.id(), heir.id());
        }
        return PupilMembers.becoming(
                PupilMembers.without(room, member -> isOneOf(member, replaced)),
                member -> member.person().equals(from),
                into.profile(),
                command.settings().names());
    }

    /**
     * The member who is this person so far, and must go, since a pupil has one place. That is the device which a child
     * left behind. Refuses if it is in use, for then it may be another child's.
     */
    private static Optional<Member> replacedBy(Room room, Member member, String person) {
        if (room.members().find(member.id()) == null) {
            return Optional.empty();
        }
        Optional<Member> holder = room.members()
                .first(other -> other.person().equals(person) && !other.id().equals(member.id()));
        if (holder.isPresent() && !holder.get().away()) {
            throw new Refusal(
                    ErrorCode.NAME_TAKEN, "refusal.pupil-here", holder.get().name());
        }
        return holder;
    }

    private static boolean isHere(Room room, String person) {
        return room.members().first(member -> member.person().equals(person)).isPresent();
    }

    private static boolean isOneOf(Member member, Optional<Member> others) {
        return others.filter(other -> other.id().equals(member.id())).isPresent();
    }

    /** A child who is not on the roster. They give back the animal of the pupil whom they were taken for. */
    private static Profile visitor(CommandContext command, Member member) {
        Room room = command.room();
        Set<Animal> taken = Stream.concat(
                        Roster.of(room).pupils().stream().map(Roster.Pupil::animal),
                        room.members()
                                .peopleEvenIfRemoved()
                                .filter(other -> !other.id().equals(member.id()))
                                .map(other -> other.profile().animal()))
                .collect(Collectors.toSet());
        Animal animal = Stream.concat(Stream.of(member.profile().animal()), Roster.ANIMALS.stream())
                .min(Comparator.comparing(taken::contains))
                .orElseThrow();
        return new Profile(command.settings().names().ofPupil(command.fields().text("name"), ""), animal, null);
    }

    /** The person whom a member id, a roster id or a report row's id stands for. */
    private static String requirePerson(CommandContext command, String id) {
        Optional<Member> member = PupilMembers.find(command.room(), id);
        if (member.isPresent()) {
            return member.get().person();
        }
        if (Roster.of(command.room()).findAny(id).isEmpty() && !PupilRecords.exist(command, id)) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-member");
        }
        return id;
    }

    /** A member who was renamed may be another child, and deleting "her" would erase the pupil whose name she tapped. */
    private static void requireOwnName(CommandContext command, Member member) {
        Names names = command.settings().names();
        Roster.of(command.room()).findAny(member.person()).ifPresent(pupil -> {
            String numbered = names.free(pupil.name(), List.of(pupil.name()));
            if (!member.name().equals(pupil.name()) && !member.name().equals(numbered)) {
                throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.forget-renamed", member.name(), pupil.name())
                        .with("pupil", pupil.id());
            }
        });
    }
}
