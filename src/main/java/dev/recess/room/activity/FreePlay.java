package dev.recess.room.activity;

import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.seating.Dealer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Nothing is dealt until someone asks. A latecomer watches, and is dealt in with the next round. */
public final class FreePlay implements Activity {

    @Override
    public Room start(Room room, Lineup lineup, Dealer dealer) {
        return lineup.seat(room, dealer, table -> !table.finished());
    }

    /** Whoever is away is left out, and comes back as a latecomer. */
    @Override
    public Room again(Room room, Table table, Member by, Dealer dealer) {
        return deal(room, table, tableToJoin(room, table), dealer);
    }

    /** Someone who would be left alone waits for the table that they can join, and does not cut short its result. */
    @Override
    public boolean dealsWhenReady(Room room, Table table) {
        return present(room, table).size() > 1
                || tableToJoin(room, table)
                        .filter(Table::finished)
                        .filter(other -> !room.allReady(other))
                        .isEmpty();
    }

    /** For when the last one who was not ready leaves. */
    @Override
    public OptionalLong nextDealDelay(Room room, Table table) {
        return room.allReady(table) && dealsWhenReady(room, table) ? OptionalLong.of(0) : OptionalLong.empty();
    }

    @Override
    public Room dealNext(Room room, Table table, Dealer dealer) {
        return deal(room, table, tableToJoin(room, table), dealer);
    }

    private static Room deal(Room room, Table table, Optional<Table> joining, Dealer dealer) {
        List<Member> present = present(room, table);
        List<Member> arriving = Stream.concat(
                        joining.stream().flatMap(other -> present(room, other).stream()), room.latecomers().stream())
                .toList();
        return dealer.again(room, table, present.isEmpty() ? room.sittingAt(table) : present, arriving);
    }

    /**
     * Another table of the same game that is better joined with this one, since one of them has lost people. It is not
     * taken from a round unless that is a lone player's with bots.
     */
    private static Optional<Table> tableToJoin(Room room, Table table) {
        int here = present(room, table).size();
        int seats = Math.min(table.plan().size(), table.plan().seats().mostPeople());
        return room.openTables()
                .filter(other -> !other.id().equals(table.id()) && other.plan().equals(table.plan()))
                .filter(other -> {
                    int there = present(room, other).size();
                    boolean alone = here == 1 || there == 1;
                    boolean better = here + there <= seats
                            ? alone || hasLostPeople(room, table) || hasLostPeople(room, other)
                            : alone && seats > 2;
                    return there > 0 && better && (other.finished() || there == 1);
                })
                .min(Comparator.comparingInt(other -> present(room, other).size()));
    }

    private static boolean hasLostPeople(Room room, Table table) {
        return present(room, table).size()
                < table.seats().stream().filter(seat -> seat.member() != null).count();
    }

    private static List<Member> present(Room room, Table table) {
        return room.sittingAt(table).stream().filter(member -> !member.away()).toList();
    }
}
