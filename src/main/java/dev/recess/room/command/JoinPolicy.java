package dev.recess.room.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.Animal;
import dev.recess.room.Member;
import dev.recess.room.Profile;
import dev.recess.room.Room;
import dev.recess.room.view.Invitation;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who may join one kind of room, beyond what {@link Admissions} checks for all. Tokens and keys are given as hashes. */
public interface JoinPolicy {

    /** Whoever has the code. */
    JoinPolicy ANYONE = new JoinPolicy() {};

    /** Why nobody can join at present, or null if they can. */
    default @Nullable Refusal closed(Room room) {
        return null;
    }

    /** The names that a newcomer may pick from, or null if none are on show. */
    default @Nullable List<Invitation.Pupil> roster(Room room, long now) {
        return null;
    }

    /** Who a newcomer is who picked this entry of the {@link #roster}. Refuses if they cannot have it. */
    default Profile claim(Room room, String id, long now) {
        throw new Refusal(ErrorCode.FORBIDDEN, "refusal.roster-hidden");
    }

    /** The animals that a newcomer is offered, never none: all of them again once each has been taken. */
    default List<Animal> freeAnimals(Room room) {
        Set<Animal> free = EnumSet.allOf(Animal.class);
        room.members().people().forEach(member -> free.remove(member.profile().animal()));
        return free.isEmpty() ? List.of(Animal.values()) : List.copyOf(free);
    }

    /** Whether a newcomer may have an animal that is not among the {@link #freeAnimals}. */
    default boolean sharesAnimals() {
        return true;
    }

    /** Admits the holder of a key that is no member's own. */
    default Room tradeKey(Room room, String key, Admissions admissions) {
        throw new Refusal(ErrorCode.UNAUTHENTICATED, "refusal.old-link");
    }

    /** Called when a seat code has replaced a member's tokens by a new one. */
    default Room afterSeatMove(Room room, List<String> oldTokens, String newToken) {
        return room;
    }

    /** The member's tokens that go on working when the device with this one signs out. With none, the member leaves. */
    default List<String> tokensAfterSignOut(Room room, Member member, String token) {
        return List.of();
    }

    /** What to tell someone whose token is no member's. */
    default Refusal unknownToken(Room room) {
        return new Refusal(ErrorCode.UNAUTHENTICATED);
    }
}
