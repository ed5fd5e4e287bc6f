package dev.recess.classroom.activity;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.classroom.GameChoice;
import dev.recess.classroom.GroupPlans;
import dev.recess.classroom.LastChoices;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.LessonPlan;
import dev.recess.classroom.Roster;
import dev.recess.classroom.RunningPlan;
import dev.recess.game.Seats;
import dev.recess.room.Member;
import dev.recess.room.Place;
import dev.recess.room.Plan;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.activity.Activity;
import dev.recess.room.activity.Lineup;
import dev.recess.room.seating.Dealer;
import dev.recess.room.seating.Grouping;
import dev.recess.room.seating.MatchPoints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A lesson's usual activity. It keeps everyone playing: the next round, new partners, and a table for a latecomer. */
public final class Rotation implements Activity {

    /** How long a result stays on a class's screens. */
    private static final long RESULT_MILLIS = 8_000;

    /** How long a finished pair waits for another, before the same two play again. */
    private static final long PARTNER_MILLIS = 20_000;

    /** Long enough to tap Undo, so that a slip of the teacher's finger costs a child no word or card. */
    private static final long UNDO_GRACE_MILLIS = 8_000;

    @Override
    public Grouping defaultGrouping(boolean everyone) {
        return everyone ? Grouping.RANDOM : Grouping.IN_ORDER;
    }

    /** A game for a few chosen pupils does not change what latecomers get. Every other table deals on. */
    @Override
    public Room start(Room room, Lineup lineup, Dealer dealer) {
        Lesson lesson = Lesson.of(room);

        Room planned = room;
        if (lineup.everyone()) {
            planned = GroupPlans.startingForAll(room, lineup.plan());
        } else if (!lesson.dealing()) {
            planned = GroupPlans.startingForNewcomers(room, lineup.plan());
        }
        Room remembered = LastChoices.remember(planned, new GameChoice(lineup.plan(), lineup.grouping()));
        return lineup.seat(remembered.with(lesson.withDealing(true)), dealer, table -> true);
    }

    /** Seats each group at its game, in a room whose tables have stopped. Nobody has to be there yet. */
    public static Room startPlan(Room stopped, LessonPlan plan, Dealer dealer) {
        Map<String, Plan> plans = new LinkedHashMap<>();
        plan.choices().forEach((group, choice) -> plans.put(group, choice.plan()));
        RunningPlan running = new RunningPlan(Collections.unmodifiableMap(plans), Map.of());
        Room room = running.savedIn(
                        GroupPlans.startingForAll(MatchPoints.dropped(stopped), plans.get(Roster.WHOLE_CLASS)))
                .with(Lesson.of(stopped).withDealing(true));
        Room next = room.changingMembers(member -> member.with(Place.LOBBY));
        for (Map.Entry<String, GameChoice> entry : plan.choices().entrySet()) {
            List<Member> group = present(room.players()
                    .filter(pupil -> running.groupOf(room, pupil).equals(entry.getKey()))
                    .toList());
            if (!group.isEmpty()) {
                next = dealer.seat(
                        next,
                        group,
                        0,
                        entry.getValue().plan(),
                        entry.getValue().seating());
            }
        }
        return next;
    }

    @Override
    public Room stop(Room room, long now) {
        return Activity.super.stop(room, now).with(Lesson.of(room).withDealing(false));
    }

    @Override
    public Room again(Room room, Table table, Member by, Dealer dealer) {
        if (room.isPlayer(by) && !Lesson.of(room).dealing()) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.no-more-rounds");
        }
        Room regrouped = GroupPlans.followingGroups(room);
        return regrouped.sittingAt(table).isEmpty() ? regrouped : dealAgain(regrouped, table, dealer);
    }

    @Override
    public boolean seatsLatecomers() {
        return true;
    }

    /**
     * While a class is playing, also in its last round, nobody waits: a latecomer gets a table with the computer, and
     * their group's game if they have been in one.
     */
    @Override
    public Room seatLatecomers(Room room, Dealer dealer) {
        Room next = GroupPlans.updated(room);
        boolean playing =
                Lesson.of(room).dealing() || room.openTables().anyMatch(table -> !table.finished() && !table.paced());
        if (!playing) {
            return next;
        }
        Map<Plan, List<Member>> byPlan = new LinkedHashMap<>();
        for (Member latecomer : next.latecomers()) {
            Plan plan = GroupPlans.of(next, latecomer);
            if (plan != null) {
                byPlan.computeIfAbsent(plan, any -> new ArrayList<>()).add(latecomer);
            }
        }
        for (Map.Entry<Plan, List<Member>> group : byPlan.entrySet()) {
            next = seatIfPossible(next, group.getValue(), group.getKey(), dealer);
        }
        return next;
    }

    @Override
    public long undoGraceMillis() {
        return UNDO_GRACE_MILLIS;
    }

    @Override
    public OptionalLong nextDealDelay(Room room, Table table) {
        if (!Lesson.of(room).dealing()) {
            return OptionalLong.empty();
        }
        boolean awaitsPartners = changesPartners(table)
                && freeTables(room, table).size() == 1
                && withSamePlan(room, table).count() > 1;
        return OptionalLong.of(awaitsPartners ? PARTNER_MILLIS : RESULT_MILLIS);
    }

    @Override
    public Room dealNext(Room before, Table table, Dealer dealer) {
        Room room = GroupPlans.followingGroups(before);
        if (room.sittingAt(table).isEmpty()) {
            return room;
        }
        List<Table> free = changesPartners(table) ? freeTables(room, table) : List.of(table);
        if (free.size() == 1) {
            return dealAgain(room, table, dealer);
        }
        List<Member> pool =
                free.stream().flatMap(each -> room.sittingAt(each).stream()).toList();
        Room cleared = room.changingMembers(
                member -> member.away() && pool.contains(member) ? member.with(Place.LOBBY) : member);
        return dealer.seat(cleared, present(pool), 0, table.plan(), Grouping.NEW_PARTNERS);
    }

    /** A deal that is refused must not refuse the join that led to it. The next change to the room tries again. */
    private static Room seatIfPossible(Room room, List<Member> latecomers, Plan plan, Dealer dealer) {
        try {
            return dealer.seat(room, latecomers, 0, plan, Grouping.IN_ORDER);
        } catch (Refusal cannotDeal) {
            return room;
        }
    }

    private static Room dealAgain(Room room, Table table, Dealer dealer) {
        List<Member> staying = room.sittingAt(table);
        List<Member> present = present(staying);
        return dealer.again(
                room, table, present.isEmpty() ? staying : present, waitingForSeat(room, table, present.size()));
    }

    /** Latecomers of this table's group, and pupils who have only bots for company, as far as they can join without one being left over. */
    private static List<Member> waitingForSeat(Room room, Table table, int staying) {
        List<Member> waiting = room.latecomers().stream()
                .filter(member -> table.plan().equals(GroupPlans.of(room, member)))
                .collect(Collectors.toCollection(ArrayList::new));
        if (table.plan().seats().has(Seats.Trait.OPTIONAL_BOTS)) {
            withSamePlan(room, table)
                    .filter(other -> !other.id().equals(table.id()))
                    .map(room::sittingAt)
                    .filter(people -> people.size() == 1)
                    .forEach(people -> waiting.addAll(present(people)));
            if (!waiting.isEmpty() && table.plan().size() == 2 && (staying + waiting.size()) % 2 == 1) {
                waiting.remove(waiting.size() - 1);
            }
        }
        return waiting;
    }

    /** This table, and the finished ones with the same plan at which somebody is present. */
    private static List<Table> freeTables(Room room, Table table) {
        return withSamePlan(room, table)
                .filter(other -> other.id().equals(table.id())
                        || (other.finished() && other.clock().running()))
                .toList();
    }

    private static Stream<Table> withSamePlan(Room room, Table table) {
        return room.openTables().filter(other -> other.plan().equals(table.plan()));
    }

    private static boolean changesPartners(Table table) {
        return table.plan().seats().has(Seats.Trait.NEW_PARTNERS);
    }

    private static List<Member> present(List<Member> members) {
        return members.stream().filter(member -> !member.away()).toList();
    }
}
