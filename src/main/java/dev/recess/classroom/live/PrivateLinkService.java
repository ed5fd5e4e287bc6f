package dev.recess.classroom.live;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.base.Secrets;
import dev.recess.base.Sha256;
import dev.recess.classroom.Lesson;
import dev.recess.room.Access;
import dev.recess.room.Animal;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Profile;
import dev.recess.room.Role;
import dev.recess.room.Room;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.MemberSession;
import dev.recess.room.view.Admission;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Replaces the secret keys of a class's private links. Only a key's hash is kept, so it is shown once. */
public final class PrivateLinkService {

    private final Secrets secrets;

    public PrivateLinkService(Secrets secrets) {
        this.secrets = secrets;
    }

    /**
     * @param role whose link: the teacher's or the projector's
     * @param idempotencyKey a repeat changes nothing, and is refused because the first secret cannot be shown again
     */
    public CompletableFuture<String> newKey(MemberSession session, Role role, @Nullable String idempotencyKey) {
        if (role == Role.PLAYER) {
            throw Fields.notOneOf("role", List.of(Role.HOST.id(), Role.DISPLAY.id()));
        }
        HostAccess access = HostAccess.of(session);
        String key = secrets.token(session.roomId());
        String keyHash = Sha256.hex(key);
        return access.change(idempotencyKey, (room, host, work) -> {
                    Lesson.requireClass(room);
                    return role == Role.HOST
                            ? withHostKey(room, host, access.tokenHash(), keyHash)
                            : withDisplay(room, display -> display.withKey(keyHash), session.now());
                })
                .thenApply(room -> {
                    if (room.members()
                            .first(member -> keyHash.equals(member.access().key()))
                            .isEmpty()) {
                        throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.link-shown-once");
                    }
                    return key;
                });
    }

    /** For a projector on the teacher's own computer. It needs no link, so the one made for another goes on working. */
    public CompletableFuture<Admission> admitProjector(MemberSession session) {
        String token = secrets.token(session.roomId());
        return HostAccess.of(session)
                .change(null, (room, host, work) -> {
                    Lesson.requireClass(room);
                    return withDisplay(room, display -> display.withToken(Sha256.hex(token)), session.now());
                })
                .thenApply(room -> {
                    Member display = room.members().first(Member::display).orElseThrow();
                    return new Admission(room.id(), room.code(), display.id(), Role.DISPLAY, token, null);
                });
    }

    /** A new private link signs out every other device, and the projector, which the old link may have opened. */
    private static Room withHostKey(Room room, Member host, String tokenHash, String keyHash) {
        return room.with(host.with(host.access().onlyToken(tokenHash).withKey(keyHash)))
                .changingMembers(member -> member.display() ? member.with(Access.NONE) : member);
    }

    /** A class has one display, which any number of screens can show. */
    private static Room withDisplay(Room room, UnaryOperator<Access> grant, long now) {
        Members members = room.members();
        Optional<Member> known = members.first(Member::display);
        Member display =
                known.orElseGet(() -> Member.arriving(members.nextId(), true, new Profile("", Animal.OWL, null), now));
        Member granted = display.with(grant.apply(display.access()));
        return room.with(known.isPresent() ? members.with(granted) : members.admitting(granted));
    }
}
