package dev.recess.room.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.room.Access;
import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.tournament.Tournament;
import java.util.Collections;
import java.util.List;

/** A removed member may join again before the host undoes the removal. The undo must then leave one member, not two. */
final class Rejoins {

    private Rejoins() {}

    /**
     * Gives a device's new token to the removed member that it held before, too. That is how an undo later knows the
     * two members for one, when they have no roster name in common.
     */
    static Room link(Room room, String oldToken, String newToken) {
        return room.with(room.members()
                .with(room.members().removed().stream()
                        .map(removal -> {
                            Access access = removal.member().access();
                            return access.tokens().contains(oldToken)
                                    ? removal.with(removal.member().with(access.withToken(newToken)))
                                    : removal;
                        })
                        .toList()));
    }

    /** Whom a removed member has come back as. Refuses if that is another pupil on the roster, who must stay. */
    static List<Member> successorsOf(Room room, Member removed) {
        List<Member> successors = room.members()
                .people()
                .filter(member -> member.person().equals(removed.person())
                        || !Collections.disjoint(
                                member.access().tokens(), removed.access().tokens()))
                .toList();
        for (Member successor : successors) {
            if (successor.profile().pupil() != null && !successor.person().equals(removed.person())) {
                throw new Refusal(ErrorCode.NAME_TAKEN, "refusal.joined-again", successor.name());
            }
        }
        return successors;
    }

    /** What they did meanwhile goes to the member who is coming back. */
    static Room without(Room before, List<Member> successors, Member removed) {
        Room room = before;
        for (Member successor : successors) {
            room = Results.move(room, successor.person(), removed.person(), removed.profile());
            room = Tournament.movingPoints(room, successor.id(), removed.id());
        }
        return room.with(
                room.members().with(Maps.keeping(room.members().all(), (id, member) -> !successors.contains(member))));
    }

    /** The removed member with its successors' devices. */
    static Member withDevicesOf(Member removed, List<Member> successors) {
        Access access = removed.access();
        for (Member successor : successors) {
            for (String token : successor.access().tokens()) {
                access = access.tokens().contains(token) ? access : access.withToken(token);
            }
        }
        return removed.with(access);
    }
}
