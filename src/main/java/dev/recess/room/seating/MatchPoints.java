package dev.recess.room.seating;

import dev.recess.base.Maps;
import dev.recess.game.Standing;
import dev.recess.room.Member;
import dev.recess.room.Plan;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.Table;
import java.util.Map;
import java.util.stream.IntStream;

/** The points of a member who is missing a round of a match, kept until they are dealt in again. */
public record MatchPoints(Plan plan, Standing standing) {

    /** By member. */
    public static final RecordKind<MatchPoints> RECORDS = new RecordKind<>("points/", MatchPoints.class);

    /** What a member brings to the next round of this plan, from whichever table they were at. */
    static Standing of(Room room, String id, Plan plan) {
        Member member = room.members().find(id);
        Table table =
                member == null || member.table() == null ? null : room.tables().get(member.table());
        Integer seat = table == null ? null : table.seatOf(id);
        if (table != null && seat != null && table.plan().equals(plan)) {
            return table.round().stop().standing(seat);
        }
        MatchPoints kept = room.records().all(RECORDS).get(id);
        return kept != null && kept.plan().equals(plan) ? kept.standing() : Standing.NONE;
    }

    /**
     * Keeps the points of those who have just lost their seat, also to a removal that can still be undone. All are
     * dropped once a match begins anew.
     *
     * @param last the table that has been dealt again
     */
    static Room afterDeal(Room before, Room after, Table last) {
        boolean matchGoesOn = IntStream.range(0, last.seats().size())
                .anyMatch(seat -> last.round().standing(seat).score() > 0);
        Map<String, MatchPoints> kept = Maps.keeping(after.records().all(RECORDS), (id, points) -> {
            return mayComeBack(after, id) && (matchGoesOn || !points.plan().equals(last.plan()));
        });
        for (int seat = 0; seat < last.seats().size(); seat++) {
            Member member =
                    before.members().findEvenIfRemoved(last.seats().get(seat).member());
            Standing standing = last.round().standing(seat);
            if (standing.score() > 0
                    && member != null
                    && last.id().equals(member.table())
                    && mayComeBack(after, member.id())) {
                kept = Maps.with(kept, member.id(), new MatchPoints(last.plan(), standing));
            }
        }
        return after.with(after.records().with(RECORDS, kept));
    }

    /** Whether a member has no seat, and could still be dealt in. */
    private static boolean mayComeBack(Room room, String id) {
        Member member = room.members().find(id);
        return member == null ? room.members().findEvenIfRemoved(id) != null : member.table() == null;
    }

    /** For when the host starts a new game. */
    public static Room dropped(Room room) {
        return room.changing(RECORDS, all -> Maps.keeping(all, (id, points) -> false));
    }
}
