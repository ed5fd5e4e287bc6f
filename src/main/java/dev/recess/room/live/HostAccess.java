package dev.recess.room.live;

import dev.recess.room.Member;
import dev.recess.room.RecentIds;
import dev.recess.room.Room;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The whole room, secrets included, for the services behind a host's routes. Every call refuses anyone but the host.
 * {@code web} may not use this: it gets views from those services.
 */
public final class HostAccess {

    private final MemberSession session;

    private HostAccess(MemberSession session) {
        this.session = session;
    }

    public static HostAccess of(MemberSession session) {
        return new HostAccess(session);
    }

    public Room room() {
        Room room = session.live().room();
        session.requireHost(room);
        return room;
    }

    /** The hash of the token that the host is using. */
    public String tokenHash() {
        return session.tokenHash();
    }

    /**
     * Takes a change down the room's write path.
     *
     * @param id an optional idempotency key, which is remembered as a command's id is
     * @param change is given the room and its host
     */
    public CompletableFuture<Room> change(@Nullable String id, BiFunction<Room, Member, Room> change) {
        return session.live().change(room -> {
            Member host = session.requireHost(room);
            if (id == null) {
                return change.apply(room, host);
            }
            if (host.commands().contains(RecentIds.checked(id))) {
                return room;
            }
            Member sender = host.acknowledging(id);
            return change.apply(room.with(sender), sender);
        });
    }
}
