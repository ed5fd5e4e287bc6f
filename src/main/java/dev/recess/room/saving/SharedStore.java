package dev.recess.room.saving;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * A store that several nodes use at once, and their only means of communication. It is across a network, so a save
 * can also fail with the extra field {@code unconfirmed}: it was sent, and the store has not said whether it was kept.
 */
public interface SharedStore extends RoomStore {

    /** What turns a copy of a room into the saved one. If the room is gone, every part is deleted. */
    record Difference(List<Part> written, List<String> deleted) {}

    /**
     * @param running whether another node has the room open
     * @param members the members present on other nodes, and whether each has an open socket or is polling
     */
    record RemotePresence(boolean running, Map<String, Boolean> members) {}

    /**
     * A replica that takes over may lack the last writes, and then gives their revisions to other content. So each
     * write also leaves a random stamp on its parts, and a copy is current only if both revision and stamp match.
     *
     * @param expected the stamp that each of these parts must still have
     * @param next the stamp of the parts that are written
     */
    record Stamps(Map<String, Integer> expected, int next) {
        public static final Stamps NONE = new Stamps(Map.of(), 0);
    }

    @Override
    default CompletableFuture<Boolean> save(Change change) {
        return save(change, Stamps.NONE);
    }

    /** The same, with optimistic locking on the stamps too. */
    CompletableFuture<Boolean> save(Change change, Stamps stamps);

    /** Sends only the names, revisions and stamps of the known parts, and brings back only what differs. */
    default CompletableFuture<Difference> changes(String room, Iterable<Part> known, long now) {
        return changes(room, known, now, List.of());
    }

    /** The same, for a copy that leaves out the parts whose names have these prefixes. */
    CompletableFuture<Difference> changes(String room, Iterable<Part> known, long now, List<String> except);

    /**
     * Calls back when another node may have changed or deleted the room. Notices can be lost.
     *
     * @return the action that unsubscribes
     */
    Runnable watch(String room, Runnable onChange);

    /** Reports the members present on this node, valid for the lease, and returns what the other nodes report. */
    CompletableFuture<RemotePresence> exchangePresence(String room, Map<String, Boolean> here, Duration lease);

    /**
     * Reports the time of this node's clock for a room, valid for the lease, and returns the time that it is to use.
     *
     * @param joining if another report is still valid, keep that one and return it with its age added
     */
    CompletableFuture<Long> exchangeTime(String room, long time, boolean joining, Duration lease);

    /**
     * Draws on a rate limit that all nodes share: a bucket of {@code most} uses that refills evenly over the period.
     *
     * @param uses negative to give them back
     * @return zero, or if there are too few left, how long until there are enough
     */
    CompletableFuture<Duration> spend(String account, int uses, int most, Duration period);
}
