package dev.recess.room.live;

import dev.recess.base.Secrets;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.RoomStore;
import dev.recess.room.saving.SharedStore;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The other nodes that may have the same room open. The defaults are for a single node, which has none. */
interface Peers {

    Peers NONE = new Peers() {};

    static Peers of(LiveRoom live, List<Part> parts, RoomRuntime runtime, Secrets secrets) {
        return runtime.store() instanceof SharedStore store
                ? new StorePeers(live, parts, store, runtime.timers(), secrets)
                : NONE;
    }

    /** Makes this node known to them. True if one of them is running the room already. */
    default CompletableFuture<Boolean> join() {
        return no();
    }

    /** Loads their changes, and is true if there were any. Called from the room's queue. */
    default CompletableFuture<Boolean> catchUp() {
        return no();
    }

    /** The same, with a random backoff after so many optimistic-locking conflicts in a row. */
    default CompletableFuture<Boolean> backOff(int conflicts) {
        return no();
    }

    /** The same, from outside the queue: done once the room has all that was saved before this call. */
    default CompletableFuture<Boolean> refresh() {
        return no();
    }

    /** Reports who is present on this node, learns who is on theirs, and catches up. */
    default CompletableFuture<Boolean> exchangePresence() {
        return no();
    }

    /** Called every second. */
    default void tick() {}

    /** Saves a change unless the store no longer has what this node's copy was made from. Called from the queue. */
    default CompletableFuture<Boolean> save(RoomStore store, Change change) {
        return store.save(change);
    }

    /** Whether they have someone in the room and this node has nobody, so that it can leave the room to them. */
    default boolean canHandOver() {
        return false;
    }

    /** Whether none of them has been heard of lately, so that no other clock runs for this room. */
    default boolean alone() {
        return true;
    }

    /** Exchanges the room's time and presence with them. Called from the room's queue. */
    default CompletableFuture<?> exchange() {
        return no();
    }

    default void leave() {}

    private static CompletableFuture<Boolean> no() {
        return CompletableFuture.completedFuture(false);
    }
}
