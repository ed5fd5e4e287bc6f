package dev.recess.room.saving;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * A store that several nodes use at once, and so all that they know of each other. It is across a network, so a save
 * can also fail with the extra field {@code unconfirmed}: it was sent, and the store has not said whether it was kept.
 */
public interface SharedStore extends RoomStore {

    /** What turns a copy of a room into the saved one. If the room is gone, every part is deleted. */
    record Difference(List<Part> written, List<String> deleted) {}

    /**
     * @param running whether another node has the room open
     * @param members whom the other nodes can reach, and whether each keeps a socket or a poll going there
     */
    record Roll(boolean running, Map<String, Boolean> members) {}

    /** Sends only the names and revisions of the known parts, and brings back only what differs. */
    CompletableFuture<Difference> changes(String room, Iterable<Part> known, long now);

    /** Runs the hint when another node may have changed or deleted the room. Hints can be lost. Returns what ends them. */
    Runnable watch(String room, Runnable hint);

    /** Tells the other nodes whom this one can reach, which they believe for the length of the lease, and asks them the same. */
    CompletableFuture<Roll> callRoll(String room, Map<String, Boolean> here, Duration lease);

    /**
     * Draws on an allowance that all nodes share, whose uses return evenly.
     *
     * @param uses negative to give them back
     * @return zero, or if there are too few left, how long until there are enough
     */
    CompletableFuture<Duration> spend(String account, int uses, int most, Duration period);
}
