package dev.recess.classroom.command;

import dev.recess.base.Maps;
import dev.recess.classroom.Roster;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Names;
import dev.recess.room.Profile;
import dev.recess.room.Room;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Finds and changes a class's members, removed ones included, since an undo brings those back as they were. */
final class PupilMembers {

    private PupilMembers() {}

    /** Not the teacher. */
    static Optional<Member> find(Room room, String id) {
        return room.members()
                .peopleEvenIfRemoved()
                .filter(member -> member.id().equals(id) && room.isPlayer(member))
                .findFirst();
    }

    static Room without(Room room, Predicate<Member> which) {
        Members members = room.members();
        return room.with(members.with(Maps.keeping(members.all(), (id, member) -> !which.test(member)))
                .with(members.removed().stream()
                        .filter(removal -> !which.test(removal.member()))
                        .toList()));
    }

    /**
     * Gives some members a profile. Its name gets a number if somebody who is not on the roster has it. The labels on the
     * roster are distinct already, and may be changing in the same command.
     */
    static Room becoming(Room room, Predicate<Member> which, Profile profile, Names names) {
        if (room.members().peopleEvenIfRemoved().noneMatch(which)) {
            return room;
        }
        Roster roster = Roster.of(room);
        List<String> taken = room.members()
                .people()
                .filter(member -> !which.test(member))
                .filter(member ->
                        profile.pupil() == null || roster.find(member.person()).isEmpty())
                .map(Member::name)
                .toList();
        Profile free = new Profile(names.free(profile.name(), taken), profile.animal(), profile.pupil());
        UnaryOperator<Member> change = member -> which.test(member) ? member.with(free) : member;
        Members members = room.changingMembers(change).members();
        return room.with(members.with(members.removed().stream()
                .map(removal -> removal.with(change.apply(removal.member())))
                .toList()));
    }
}
