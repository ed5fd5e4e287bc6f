package dev.recess.room.command;

import dev.recess.room.Access;
import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.SeatMoves;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A seat code is a short-lived secret that moves a member, with their seat, to another device. */
public final class SeatCodes {

    public static final Duration LIFETIME = Duration.ofMinutes(5);

    private SeatCodes() {}

    /** @param hash of the new seat code */
    public static Room grant(Room room, Member by, @Nullable String forMember, String hash, long now) {
        Member member = room.members().require(forMember == null ? by.id() : forMember);
        boolean own = member.id().equals(by.id());
        if (!own) {
            room.requireOwner(by);
        }
        Access.TimedSecret code = new Access.TimedSecret(hash, now + LIFETIME.toMillis());
        return SeatMoves.afterGrant(room.with(member.with(member.access().withSeatCode(code))), member, !own);
    }

    /** The member whom a seat code would move. */
    public static Optional<Member> holder(Room room, String hash, long now) {
        return room.members()
                .first(each -> Access.TimedSecret.matches(each.access().seatCode(), hash, now));
    }

    /** A code that stayed in the store would work again if the clock were set back while the room is closed. */
    static Room withoutExpired(Room room, long now) {
        return room.changingMembers(member -> {
            Access.TimedSecret code = member.access().seatCode();
            return code == null || now < code.until()
                    ? member
                    : member.with(member.access().withSeatCode(null));
        });
    }
}
