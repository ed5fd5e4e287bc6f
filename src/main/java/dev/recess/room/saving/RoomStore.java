package dev.recess.room.saving;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Where rooms are saved. No call blocks, and a future never completes on one of the store's own threads. A failed
 * future means that the store is unavailable or the room unreadable, and that nothing was written (but see
 * {@link SharedStore}).
 */
public interface RoomStore extends AutoCloseable {

    /** Every part of a room, or none if it does not exist or has expired. */
    default CompletableFuture<List<Part>> load(String room, long now) {
        return load(room, now, List.of());
    }

    /** The same, without reading the parts whose names have these prefixes. */
    CompletableFuture<List<Part>> load(String room, long now, List<String> except);

    CompletableFuture<Optional<Part>> read(String room, String name);

    /** The names of a room's parts that have this prefix, in any order. */
    CompletableFuture<List<String>> names(String room, String prefix);

    /** The id of the room that has this code. */
    CompletableFuture<Optional<String>> find(String code);

    /**
     * Writes with optimistic locking. False, with nothing written, if a part has another revision than expected or the
     * code is another room's.
     */
    CompletableFuture<Boolean> save(Change change);

    CompletableFuture<Void> delete(String room);

    /** Deletes the rooms that have expired, and gives their ids. */
    CompletableFuture<List<String>> deleteExpired(long now);

    /** The expiry of every room, in any order, also of those that are due and not deleted yet. No part is read. */
    CompletableFuture<List<Expiry>> expiries();

    CompletableFuture<Integer> count();

    /** The first so many ids that sort after this one, in order. Some may be of rooms that have expired. */
    CompletableFuture<List<String>> idsAfter(String room, int most);

    /** When a room expires, in milliseconds since 1970, or 0 if there is no such room. */
    CompletableFuture<Long> expiry(String room);

    /** The ids of the rooms that have no part but {@link Parts#HEADER}, in any order. No part is read. */
    CompletableFuture<List<String>> roomsWithOnlyHeader();

    /** The space that all rooms take. It includes every change that this node has been answered. */
    long storedBytes();

    /** The bytes that writing this part would add, less those of the part that it would replace. */
    CompletableFuture<Long> growth(String room, Part part);

    /** False from a failed write until writing works again. */
    boolean healthy();

    @Override
    void close();
}
