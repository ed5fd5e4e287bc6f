package dev.recess.classroom.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.classroom.Assignments;
import dev.recess.classroom.GroupChange;
import dev.recess.classroom.LessonPlan;
import dev.recess.classroom.Roster;
import dev.recess.classroom.RunningPlan;
import dev.recess.classroom.record.PupilRecords;
import dev.recess.classroom.roster.RosterEntry;
import dev.recess.classroom.roster.RosterRequest;
import dev.recess.classroom.roster.RosterUpdate;
import dev.recess.room.Animal;
import dev.recess.room.Member;
import dev.recess.room.Names;
import dev.recess.room.Room;
import dev.recess.room.command.CommandContext;
import dev.recess.room.slow.SlowWork;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The command that saves the class list. */
final class RosterCommands {

    private RosterCommands() {}

    static Room replace(CommandContext command) {
        Room room = command.room();
        Roster before = Roster.of(room);
        List<RosterEntry> entries = RosterEntry.allOf(
                command.fields().as(RosterRequest.class), command.settings().mostMembers());
        Set<Animal> inUse = room.members()
                .peopleEvenIfRemoved()
                .map(member -> member.profile().animal())
                .collect(Collectors.toSet());
        Names names = command.settings().names();
        RosterUpdate update = new RosterUpdate(before, entries, Roster.saltOf(room), inUse);
        // Comparing 200 names with each other is too slow for the room's queue.
        Roster after = command.work().result(room, new SlowWork.Job<>(update, context -> update.apply(names)));

        Room saved = followingGroups(after.savedIn(room), GroupChange.between(before, after));
        for (String id : surplus(command, after)) {
            saved = PupilCommands.withoutEntry(saved, id);
        }
        for (Roster.Pupil pupil : after.pupils()) {
            if (!before.findAny(pupil.id()).map(Roster.Pupil::profile).equals(Optional.of(pupil.profile()))) {
                saved = PupilMembers.becoming(
                        saved, member -> member.person().equals(pupil.id()), pupil.profile(), names);
            }
        }
        return saved;
    }

    /** A renamed group keeps its game and its list to practise. */
    private static Room followingGroups(Room room, GroupChange change) {
        return RunningPlan.following(LessonPlan.following(Assignments.following(room, change), change), change);
    }

    /** The former pupils to drop, to stay within the limit. One who has results must stay findable, and is never dropped. */
    private static List<String> surplus(CommandContext command, Roster roster) {
        int excess = Math.max(0, roster.former().size() - Roster.MOST_FORMER);
        Set<String> inRoom = command.room()
                .members()
                .peopleEvenIfRemoved()
                .map(Member::person)
                .collect(Collectors.toSet());
        List<String> dropped = roster.former().stream()
                .map(Roster.Pupil::id)
                .filter(id -> !inRoom.contains(id) && !PupilRecords.exist(command, id))
                .limit(excess)
                .toList();
        if (dropped.size() < excess) {
            throw new Refusal(ErrorCode.TOO_LARGE, "refusal.roster-former", Roster.MOST_FORMER);
        }
        return dropped;
    }
}
