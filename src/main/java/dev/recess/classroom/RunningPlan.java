package dev.recess.classroom;

import dev.recess.base.Maps;
import dev.recess.room.Member;
import dev.recess.room.Plan;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A {@link LessonPlan} as it was when it was started. It is a copy, so that preparing tomorrow changes nothing today.
 *
 * @param plans by group, with the empty name for the whole class
 * @param dealtIn by member id, the group as one of which each has been playing. A member whose group is another by now
 *     has yet to change tables.
 */
public record RunningPlan(Map<String, Plan> plans, Map<String, String> dealtIn) {

    /** A class has one at most, so its id is empty. */
    public static final RecordKind<RunningPlan> RECORD = new RecordKind<>("running-plan", RunningPlan.class);

    public static @Nullable RunningPlan of(Room room) {
        return room.records().all(RECORD).get("");
    }

    public static Room dropped(Room room) {
        return room.changing(RECORD, all -> all.isEmpty() ? all : Map.of());
    }

    /** The pupils of a group that is gone keep its name in {@link #dealtIn}, and so go over to the class's game. */
    public static Room following(Room room, GroupChange change) {
        RunningPlan running = of(room);
        if (running == null) {
            return room;
        }
        Map<String, String> dealtIn =
                Maps.changing(running.dealtIn, group -> change.names().getOrDefault(group, group));
        return new RunningPlan(change.applyTo(running.plans), dealtIn).savedIn(room);
    }

    /** The member's group if it has a game of its own, and otherwise the whole class. */
    public String groupOf(Room room, Member member) {
        return Roster.of(room)
                .find(member.person())
                .map(Roster.Pupil::group)
                .filter(plans::containsKey)
                .orElse(Roster.WHOLE_CLASS);
    }

    /** Null if neither their group nor the class has a game. */
    public @Nullable Plan planOf(Room room, Member member) {
        return plans.get(groupOf(room, member));
    }

    /** Whether a member was identified, or put in another group, after they were dealt in. */
    public boolean hasChangedGroup(Room room, Member member) {
        String before = dealtIn.get(member.id());
        return before != null && !before.equals(groupOf(room, member));
    }

    public Room savedIn(Room room) {
        return equals(of(room)) ? room : room.changing(RECORD, all -> Map.of("", this));
    }
}
