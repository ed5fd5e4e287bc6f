package dev.recess.room.live;

import dev.recess.base.Futures;
import dev.recess.base.SerialQueue;
import dev.recess.base.Timers;
import dev.recess.base.UnreadableData;
import dev.recess.room.Header;
import dev.recess.room.Member;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.Parts;
import dev.recess.room.saving.RoomStore;
import dev.recess.room.saving.SharedStore;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;

/**
 * Deletes rooms that were never used, oldest first, when a new room needs a place. Nothing is saved for this, so it
 * works on rooms of any version: the store lists those that have only a header, and each header is read once. Until
 * rooms run out, it does nothing and holds nothing.
 */
final class UnusedRooms {

    /** As long as a request keeps a member present, so a room that is newer than the last survey could not go anyway. */
    private static final long SURVEY_MILLIS = 30_000;

    private static final int READS_AT_ONCE = 16;
    private static final int MOST_WAITING = 256;

    /** A request gives up after this many rooms that turn out to be in use, and the next one goes on from there. */
    private static final int ATTEMPTS = 32;

    private static final long USED = Long.MAX_VALUE;

    private final RoomStore store;
    private final Timers timers;
    private final OpenRooms open;
    private final long startedAt;

    /** Guards the fields below. */
    private final SerialQueue queue;

    /** When each room of the last survey was created, or {@link #USED}. */
    private Map<String, Long> surveyed = Map.of();

    private Queue<String> oldestFirst = new ArrayDeque<>();
    private long surveyedAt = Timers.LONG_AGO;

    UnusedRooms(RoomRuntime runtime, OpenRooms open) {
        this.store = runtime.store();
        this.timers = runtime.timers();
        this.open = open;
        this.startedAt = timers.monotonic();
        this.queue = new SerialQueue(runtime.workers(), MOST_WAITING);
    }

    /** False if {@link #deleteOldest} would certainly find none. */
    CompletableFuture<Boolean> any() {
        return queue.submit(() -> surveyIfStale().thenApply(done -> skipAttended()));
    }

    /** False if no room can give way. */
    CompletableFuture<Boolean> deleteOldest() {
        return queue.submit(() -> deleteNext(ATTEMPTS));
    }

    private CompletableFuture<?> surveyIfStale() {
        if (timers.monotonic() - surveyedAt < SURVEY_MILLIS) {
            return CompletableFuture.allOf();
        }
        return store.roomsWithOnlyHeader()
                .thenCompose(ids -> Futures.inBatches(
                        ids, READS_AT_ONCE, id -> createdAt(id).thenApply(time -> Map.entry(id, time))))
                .thenAccept(rooms -> {
                    surveyed = new HashMap<>();
                    rooms.forEach(room -> surveyed.put(room.getKey(), room.getValue()));
                    oldestFirst = new ArrayDeque<>(rooms.stream()
                            .filter(room -> room.getValue() != USED)
                            .sorted(Map.Entry.comparingByValue())
                            .map(Map.Entry::getKey)
                            .toList());
                    surveyedAt = timers.monotonic();
                });
    }

    private CompletableFuture<Long> createdAt(String id) {
        Long known = surveyed.get(id);
        return known != null
                ? CompletableFuture.completedFuture(known)
                : headerIfUnused(id)
                        .thenApply(header -> header.flatMap(
                                        found -> found.members().first(member -> true))
                                .map(Member::joinedAt)
                                .orElse(USED));
    }

    /** Members, tables and lists are counted as they are added, so one that has gone again still shows. */
    private CompletableFuture<Optional<Header>> headerIfUnused(String id) {
        return store.read(id, Parts.HEADER)
                .exceptionallyCompose(failure -> Futures.cause(failure) instanceof UnreadableData
                        ? CompletableFuture.completedFuture(Optional.<Part>empty())
                        : CompletableFuture.failedFuture(failure))
                .thenApply(part -> part.map(found -> (Header) found.value())
                        .filter(header ->
                                header.issued() == 0 && header.members().issued() == 1));
    }

    /** The next survey brings back those that are skipped. True if any room is left. */
    private boolean skipAttended() {
        while (!oldestFirst.isEmpty() && open.attended(oldestFirst.element())) {
            oldestFirst.remove();
        }
        return !oldestFirst.isEmpty();
    }

    private CompletableFuture<Boolean> deleteNext(int attempts) {
        if (attempts == 0 || !skipAttended()) {
            return CompletableFuture.completedFuture(false);
        }
        return headerIfUnused(oldestFirst.remove())
                .thenCompose(header -> header.map(this::deleteIfVacant).orElseGet(UnusedRooms::no))
                .thenCompose(deleted -> deleted ? CompletableFuture.completedFuture(true) : deleteNext(attempts - 1));
    }

    private CompletableFuture<Boolean> deleteIfVacant(Header header) {
        boolean mayReconnect = timers.monotonic() - startedAt < SURVEY_MILLIS
                && header.members().first(member -> !member.away()).isPresent();
        if (mayReconnect) {
            return no();
        }
        return store.names(header.id(), "")
                .thenCombine(attendedElsewhere(header.id()), (parts, attended) -> parts.size() == 1 && !attended)
                .thenCompose(vacant -> vacant && !open.attended(header.id()) ? deleteIfUnchanged(header) : no());
    }

    private CompletableFuture<Boolean> attendedElsewhere(String id) {
        return store instanceof SharedStore shared
                ? shared.exchangePresence(id, Map.of(), StorePeers.LEASE)
                        .thenApply(remote -> !remote.members().isEmpty())
                : no();
    }

    /** Any use of a room rewrites its header, so with optimistic locking either that use fails or this does. */
    private CompletableFuture<Boolean> deleteIfUnchanged(Header header) {
        String id = header.id();
        Change expire = new Change(
                id, header.code(), 0, "", Map.of(Parts.HEADER, header.version()), List.of(), List.of(Parts.HEADER));
        return store.save(expire)
                .thenCompose(expired -> expired
                        ? store.delete(id).thenApply(done -> {
                            open.markDeleted(id);
                            return true;
                        })
                        : no());
    }

    private static CompletableFuture<Boolean> no() {
        return CompletableFuture.completedFuture(false);
    }
}
