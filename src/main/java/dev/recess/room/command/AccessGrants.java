package dev.recess.room.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.Access;
import dev.recess.room.Animal;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Profile;
import dev.recess.room.Role;
import dev.recess.room.Room;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The secrets that a member can have made: seat codes and private links. Each takes the hash of the new secret. */
public final class AccessGrants {

    public static final Duration SEAT_CODE_LIFE = Duration.ofMinutes(5);

    private AccessGrants() {}

    public static Room seatCode(Room room, Member by, @Nullable String forMember, String hash, long now) {
        Member member = room.members().named(forMember == null ? by.id() : forMember);
        boolean own = member.id().equals(by.id());
        if (!own && room.roleOf(by) != Role.HOST) {
            throw new Refusal(ErrorCode.FORBIDDEN);
        }
        // A stand-in must not be able to take the owner's room and hand for good.
        if (!own
                && !by.id().equals(room.members().owner())
                && member.id().equals(room.members().owner())) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.owner-seat");
        }
        return room.with(
                member.with(member.access().withSeatCode(new Access.Pass(hash, now + SEAT_CODE_LIFE.toMillis()))));
    }

    /** A new private link shuts out every other device, and the projector, which the old link may have opened. */
    public static Room hostKey(Room room, Member by, String ownToken, String hash) {
        room.lesson();
        return room.with(by.with(by.access().onlyToken(ownToken).withKey(hash)))
                .changingMembers(member -> member.display() ? member.with(Access.NONE) : member);
    }

    /** A class has one display, which any number of screens can show. */
    public static Room displayKey(Room room, String hash, long now) {
        room.lesson();
        Members members = room.members();
        Optional<Member> known = members.first(Member::display);
        Member display =
                known.orElseGet(() -> Member.arriving(members.nextId(), true, new Profile("", Animal.OWL, null), now));
        Member keyed = display.with(display.access().withKey(hash));
        return room.with(known.isPresent() ? members.with(keyed) : members.admitting(keyed));
    }
}
