package dev.recess.room.live;

import dev.recess.room.Member;
import dev.recess.room.RecentIds;
import dev.recess.room.Room;
import dev.recess.room.slow.ColdRecords;
import dev.recess.room.slow.SlowWork;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The whole room, secrets included, for the services behind a host's routes. Every call refuses anyone but the owner.
 * {@code web} may not use this: it gets views from those services.
 */
public final class HostAccess {

    /** As {@link RoomChange}, by the host. */
    @FunctionalInterface
    public interface HostChange {
        Room apply(Room room, Member host, SlowWork work);
    }

    private final MemberSession session;

    private HostAccess(MemberSession session) {
        this.session = session;
    }

    public static HostAccess of(MemberSession session) {
        return new HostAccess(session);
    }

    public Room room() {
        Room room = session.live().room();
        session.requireOwner(room);
        return room;
    }

    public ColdRecords cold() {
        session.requireOwner();
        return session.live().cold();
    }

    /** The hash of the token that the host is using. */
    public String tokenHash() {
        return session.tokenHash();
    }

    /**
     * Takes a change down the room's write path.
     *
     * @param id an optional idempotency key, which is remembered as a command's id is
     *
     */
    public CompletableFuture<Room> change(@Nullable String id, HostChange change) {
        return session.live().change(session.charged((room, work) -> {
            Member host = session.requireOwner(room);
            if (id == null) {
                return change.apply(room, host, work);
            }
            if (host.commands().contains(RecentIds.checked(id))) {
                return room;
            }
            Member sender = host.acknowledging(id);
            return change.apply(room.with(sender), sender, work);
        }));
    }
}
