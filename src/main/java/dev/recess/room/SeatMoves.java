package dev.recess.room;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The seats that the host moves to other devices. Whoever uses such a code sees that member's hand, so the room is told.
 *
 * @param offered the members whose current seat code the host made
 * @param count how many such codes have been used
 * @param last the member whom the last of them moved
 */
public record SeatMoves(
        List<String> offered, int count, @Nullable String last) {

    /** A room has one, so its id is empty. */
    public static final RecordKind<SeatMoves> RECORD = new RecordKind<>("seat-moves", SeatMoves.class);

    public static SeatMoves of(Room room) {
        return room.records().all(RECORD).getOrDefault("", new SeatMoves(List.of(), 0, null));
    }

    /** A member has one seat code at a time, so this one replaces the last. */
    public static Room afterGrant(Room room, Member member, boolean byHost) {
        SeatMoves moves = of(room);
        Stream<String> added = byHost ? Stream.of(member.id()) : Stream.empty();
        List<String> offered =
                Stream.concat(moves.offeredBeside(room, member), added).toList();
        return new SeatMoves(offered, moves.count, moves.last).savedIn(room);
    }

    public static Room afterUse(Room room, Member member) {
        SeatMoves moves = of(room);
        return moves.offered.contains(member.id())
                ? new SeatMoves(moves.offeredBeside(room, member).toList(), moves.count + 1, member.id()).savedIn(room)
                : room;
    }

    private Stream<String> offeredBeside(Room room, Member member) {
        return offered.stream()
                .filter(id -> !id.equals(member.id()) && room.members().findEvenIfRemoved(id) != null);
    }

    private Room savedIn(Room room) {
        return equals(of(room)) ? room : room.changing(RECORD, all -> Map.of("", this));
    }
}
