package dev.recess.room.activity;

import dev.recess.room.Member;
import dev.recess.room.Place;
import dev.recess.room.Plan;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.seating.Dealer;
import dev.recess.room.seating.Grouping;
import dev.recess.room.seating.MatchPoints;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What the host asked for with {@code start}, once it has been checked.
 *
 * @param everyone she named no members, so the players are all who are present
 */
public record Lineup(Plan plan, List<Member> players, int bots, Grouping grouping, boolean everyone) {

    /**
     * Seats the players at new tables. If the host left some members out, those who are present sit out, unless they
     * are at a table that goes on.
     */
    public Room seat(Room room, Dealer dealer, Predicate<Table> goesOn) {
        // A new game for everyone also ends the rounds of those who are away or have been removed.
        Room cleared = everyone ? MatchPoints.dropped(room).changingTables(table -> table.stop(dealer.now())) : room;
        Room seated = dealer.seat(cleared, players, bots, plan, grouping);
        Set<String> chosen = players.stream().map(Member::id).collect(Collectors.toSet());
        return seated.changingMembers(member -> {
            String table = member.table();
            if (chosen.contains(member.id()) || (!everyone && table != null && goesOn.test(seated.table(table)))) {
                return member;
            }
            return member.with(everyone || member.away() ? Place.LOBBY : Place.SITTING_OUT);
        });
    }
}
