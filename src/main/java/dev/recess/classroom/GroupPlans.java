package dev.recess.classroom;

import dev.recess.base.Maps;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Plan;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Remembers who plays something else than the rest of the class, so that a pupil who drops out comes back to their
 * group's game and list. A pupil's plan is that of the last table at which they sat.
 */
public final class GroupPlans {
    /** By {@link Member#person}. A pupil who plays what latecomers get has none. */
    public static final RecordKind<Plan> RECORDS = new RecordKind<>("plan/", Plan.class);

    private GroupPlans() {}

    /** What a pupil without a seat is dealt, in a lesson in which a game has been started. */
    public static Plan of(Room room, Member pupil) {
        Plan own = room.records().all(RECORDS).get(pupil.person());
        return own != null ? own : Objects.requireNonNull(room.header().plan());
    }

    /** A new game for the whole class ends its groups. */
    public static Room startingForAll(Room room, Plan plan) {
        return with(room.with(room.header().withPlan(plan)), Map.of());
    }

    /** Changes what newcomers get. Whoever has dropped out keeps what they had. */
    public static Room startingForNewcomers(Room room, Plan plan) {
        Map<String, Plan> plans = new LinkedHashMap<>(room.records().all(RECORDS));
        Plan old = room.header().plan();
        if (old != null) {
            everyone(room).forEach(member -> plans.putIfAbsent(member.person(), old));
        }
        return with(room.with(room.header().withPlan(plan)), plans);
    }

    /** Notes where everyone sits now, and drops those who cannot come back. */
    public static Room updated(Room room) {
        Plan usual = room.header().plan();
        if (usual == null) {
            return with(room, Map.of());
        }
        Map<String, Plan> plans = new LinkedHashMap<>(room.records().all(RECORDS));
        room.players().forEach(pupil -> {
            String table = pupil.table();
            if (table != null) {
                plans.put(pupil.person(), room.table(table).plan());
            }
        });
        Set<String> known = everyone(room).map(Member::person).collect(Collectors.toSet());
        Roster roster = Roster.of(room);
        return with(
                room,
                Maps.keeping(
                        plans,
                        (person, plan) -> !plan.equals(usual)
                                && (known.contains(person)
                                        || roster.find(person).isPresent())));
    }

    private static Stream<Member> everyone(Room room) {
        return Stream.concat(room.players(), room.members().removed().stream().map(Members.Removal::member));
    }

    private static Room with(Room room, Map<String, Plan> plans) {
        return room.changing(RECORDS, known -> known.equals(plans) ? known : Map.copyOf(plans));
    }
}
