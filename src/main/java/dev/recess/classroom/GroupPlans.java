package dev.recess.classroom;

import dev.recess.room.Member;
import dev.recess.room.Place;
import dev.recess.room.Plan;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.Table;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Says what each pupil plays, so that one who comes late or drops out gets their group's game and list. That is the plan
 * of the last table at which they sat; or else their group's in the {@link RunningPlan}; or else the class's.
 */
public final class GroupPlans {

    /** By {@link Member#person}. A pupil who plays what they would get anyway has none. */
    public static final RecordKind<Plan> RECORDS = new RecordKind<>("plan/", Plan.class);

    private GroupPlans() {}

    /** What a pupil without a seat is dealt. Null if no game has been started for them. */
    public static @Nullable Plan of(Room room, Member pupil) {
        Plan own = room.records().all(RECORDS).get(pupil.person());
        return own != null ? own : usual(room, pupil);
    }

    /** A new game for the whole class ends its groups. */
    public static Room startingForAll(Room room, @Nullable Plan plan) {
        return with(RunningPlan.dropped(room).with(room.header().withPlan(plan)), Map.of());
    }

    /** Changes what newcomers get. Whoever has dropped out keeps what they had. */
    public static Room startingForNewcomers(Room room, Plan plan) {
        Map<String, Plan> plans = new LinkedHashMap<>(room.records().all(RECORDS));
        room.playersEvenIfRemoved()
                .forEach(member -> plans.computeIfAbsent(member.person(), any -> usual(room, member)));
        return with(startingForAll(room, plan), plans);
    }

    /** Notes where everyone sits now, and drops those who cannot come back. */
    public static Room updated(Room before) {
        Room room = followingGroups(before);
        RunningPlan running = RunningPlan.of(room);
        if (running == null && room.header().plan() == null) {
            return with(room, Map.of());
        }
        Map<String, Plan> plans = new LinkedHashMap<>(room.records().all(RECORDS));
        room.players().forEach(pupil -> {
            String table = pupil.table();
            Plan plan = table == null || room.table(table).paced()
                    ? plans.get(pupil.person())
                    : room.table(table).plan();
            if (plan == null || plan.equals(usual(room, pupil))) {
                plans.remove(pupil.person());
            } else {
                plans.put(pupil.person(), plan);
            }
        });
        Set<String> known = room.playersEvenIfRemoved().map(Member::person).collect(Collectors.toSet());
        Roster roster = Roster.of(room);
        plans.keySet()
                .removeIf(
                        person -> !known.contains(person) && roster.find(person).isEmpty());
        return with(room, plans);
    }

    /**
     * Frees the seats of pupils whose group has changed, so that they are dealt their new group's game as latecomers. One
     * who shares a running round with classmates finishes it first, since leaving would end it for them too.
     */
    public static Room followingGroups(Room room) {
        RunningPlan running = RunningPlan.of(room);
        if (running == null) {
            return room;
        }
        Room next = room;
        Map<String, String> dealtIn = new HashMap<>(running.dealtIn());
        dealtIn.keySet().removeIf(member -> room.members().findEvenIfRemoved(member) == null);
        Map<String, Plan> plans = new LinkedHashMap<>(room.records().all(RECORDS));
        for (Member pupil : room.players().toList()) {
            if (running.hasChangedGroup(room, pupil)) {
                Table table = pupil.table() == null ? null : room.table(pupil.table());
                if (table != null && !table.plan().equals(running.planOf(room, pupil))) {
                    if (!mayLeave(room, table)) {
                        continue;
                    }
                    next = next.with(pupil.with(Place.LOBBY));
                }
                plans.remove(pupil.person());
            }
            dealtIn.put(pupil.id(), running.groupOf(room, pupil));
        }
        return with(new RunningPlan(running.plans(), Map.copyOf(dealtIn)).savedIn(next), plans);
    }

    /** In the last round everyone stays, since there may be no other table to go to. So does a pupil in a test. */
    private static boolean mayLeave(Room room, Table table) {
        return Lesson.of(room).dealing()
                && !table.paced()
                && (table.finished() || room.sittingAt(table).size() == 1);
    }

    private static @Nullable Plan usual(Room room, Member pupil) {
        RunningPlan running = RunningPlan.of(room);
        return running == null ? room.header().plan() : running.planOf(room, pupil);
    }

    private static Room with(Room room, Map<String, Plan> plans) {
        return room.changing(RECORDS, known -> known.equals(plans) ? known : Map.copyOf(plans));
    }
}
