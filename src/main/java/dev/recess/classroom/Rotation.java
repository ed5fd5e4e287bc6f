package dev.recess.classroom;

import dev.recess.base.Refusal;
import dev.recess.game.Seats;
import dev.recess.room.Member;
import dev.recess.room.Place;
import dev.recess.room.Plan;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.seating.Dealer;
import dev.recess.room.seating.Grouping;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Keeps everyone playing: the next round at a table, new partners, and something to do for a latecomer. */
public final class Rotation {

    /** How long a result stays on a class's screens. */
    private static final long RESULT_MILLIS = 8_000;

    /** How long a finished pair waits for another, before the same two play again. */
    private static final long PARTNER_MILLIS = 20_000;

    private Rotation() {}

    public static Room again(Room room, Table table, Dealer dealer) {
        List<Member> staying = room.sittingAt(table);
        if (!room.classroom()) {
            return dealer.again(room, table, staying, latecomers(room));
        }
        List<Member> present = present(staying);
        return dealer.again(
                room, table, present.isEmpty() ? staying : present, waitingForSeat(room, table, present.size()));
    }

    /** How long after it has finished a class's table deals again. */
    public static long rest(Room room, Table table) {
        boolean hopeful = duel(table)
                && freePairs(room, table).size() == 1
                && alike(room, table).count() > 1;
        return hopeful ? PARTNER_MILLIS : RESULT_MILLIS;
    }

    /** What a class's finished table does by itself. */
    public static Room dealOn(Room room, Table table, Dealer dealer) {
        List<Table> free = duel(table) ? freePairs(room, table) : List.of(table);
        if (free.size() == 1) {
            return again(room, table, dealer);
        }
        List<Member> pool =
                free.stream().flatMap(each -> room.sittingAt(each).stream()).toList();
        Room cleared = room.changingMembers(
                member -> member.away() && pool.contains(member) ? member.with(Place.LOBBY) : member);
        return dealer.seat(cleared, present(pool), 0, table.plan(), Grouping.NEW_PARTNERS);
    }

    /** While a class is playing, nobody waits: a latecomer gets a table with the computer. */
    public static Room seatLatecomers(Room room, Dealer dealer) {
        Plan plan = room.header().plan();
        if (plan == null || !room.dealing()) {
            return room;
        }
        List<Member> latecomers = latecomers(room);
        try {
            return latecomers.isEmpty() ? room : dealer.seat(room, latecomers, 0, plan, Grouping.IN_ORDER);
        } catch (Refusal cannotDeal) {
            // The game's word list has been deleted, say. They wait for the teacher's next choice.
            return room;
        }
    }

    private static List<Member> latecomers(Room room) {
        return room.players()
                .filter(member -> member.table() == null
                        && !member.away()
                        && !member.place().sittingOut())
                .toList();
    }

    /** The pupils who have only bots for company, as far as they can join this party without one being left over. */
    private static List<Member> waitingForSeat(Room room, Table table, int staying) {
        List<Member> waiting = new ArrayList<>(latecomers(room));
        if (table.plan().seats().party()) {
            alike(room, table)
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

    /** This table, and the finished ones like it that have somebody there. */
    private static List<Table> freePairs(Room room, Table table) {
        return alike(room, table)
                .filter(other -> other.id().equals(table.id())
                        || (other.finished() && other.clock().running()))
                .toList();
    }

    private static Stream<Table> alike(Room room, Table table) {
        return room.openTables().filter(other -> other.plan().equals(table.plan()));
    }

    private static boolean duel(Table table) {
        return table.plan().seats().equals(Seats.DUEL);
    }

    private static List<Member> present(List<Member> members) {
        return members.stream().filter(member -> !member.away()).toList();
    }
}
