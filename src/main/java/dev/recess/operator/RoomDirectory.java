package dev.recess.operator;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.base.Secrets;
import dev.recess.base.UnreadableData;
import dev.recess.classroom.Family;
import dev.recess.classroom.Roster;
import dev.recess.operator.RoomSummary.Condition;
import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.RoomRecords;
import dev.recess.room.command.RoomSettings;
import dev.recess.room.live.OperatorAccess;
import dev.recess.room.saving.RoomStore;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Lists the rooms in the store. They are in order of id, which no use of a room changes, so paging finds each room once.
 * Only one is held at a time, and other reads of the store take their turn in between.
 */
public final class RoomDirectory {

    /** The rooms that one request looks at. */
    public static final int PAGE = 100;

    private final OperatorAccess access;
    private final RoomStore store;
    private final RoomSettings settings;

    /** @param next where the following page starts, or null on the last */
    public record RoomPage(
            List<RoomSummary> rooms, @Nullable String next) {}

    /** @param room only its header if the rest is unreadable, and null if that is too */
    private record Found(@Nullable Room room, Condition condition) {}

    public RoomDirectory(OperatorAccess access, RoomStore store, RoomSettings settings) {
        this.access = access;
        this.store = store;
        this.settings = settings;
    }

    /**
     * Those of the next so many rooms that the query wants, which may be none.
     *
     * @param next from the page before, or empty for the first
     */
    public CompletableFuture<RoomPage> page(RoomQuery query, String next, int size) {
        // The store's index of codes also knows a room whose header is damaged.
        CompletableFuture<Optional<String>> byCode = Secrets.looksLikeCode(query.asCode())
                ? store.find(query.asCode())
                : CompletableFuture.completedFuture(Optional.empty());
        return byCode.thenCompose(coded -> store.idsAfter(next, size + 1).thenCompose(ids -> {
            List<String> page = ids.subList(0, Math.min(size, ids.size()));
            return Futures.inTurn(page, id -> summary(id, query, query.names(id) || coded.equals(Optional.of(id))))
                    .thenApply(rows -> new RoomPage(
                            rows.stream().flatMap(Optional::stream).toList(),
                            ids.size() > size ? ids.get(size - 1) : null));
        }));
    }

    private CompletableFuture<Optional<RoomSummary>> summary(String id, RoomQuery query, boolean named) {
        // The expiry is read last, so that a room that is deleted meanwhile is not taken for a damaged one.
        return find(id, query)
                .thenCompose(result -> result.isEmpty()
                        ? CompletableFuture.completedFuture(Optional.<RoomSummary>empty())
                        : store.expiry(id)
                                .thenApply(expiresAt -> result.filter(found -> expiresAt > access.now())
                                        .filter(found -> named
                                                || (found.room() != null
                                                        && query.describes(found.room(), nameOf(found.room()))))
                                        .map(found -> summarize(id, found, expiresAt))
                                        .filter(query::wants)));
    }

    private CompletableFuture<Optional<Found>> find(String id, RoomQuery query) {
        return access.header(id)
                .thenCompose(header -> {
                    Room bare = new Room(header, Map.of(), RoomRecords.EMPTY);
                    return query.mayWant(bare.kind().supervised())
                            ? access.read(id)
                                    .thenApply(room -> Optional.of(new Found(room, Condition.OK)))
                                    .exceptionally(failure -> unreadable(bare, failure))
                            : CompletableFuture.completedFuture(Optional.<Found>empty());
                })
                .exceptionally(failure -> unreadable(null, failure));
    }

    /** Nothing for a room that has gone. A failure of the store fails the page, which must not seem complete. */
    private static Optional<Found> unreadable(@Nullable Room header, Throwable failure) {
        if (Futures.cause(failure) instanceof UnreadableData) {
            return Optional.of(
                    new Found(header, UnreadableData.isDamage(failure) ? Condition.DAMAGED : Condition.NEWER_VERSION));
        }
        Refusal refusal = Futures.refusalFor(failure);
        if (refusal.code() != ErrorCode.NO_SUCH_ROOM) {
            throw refusal;
        }
        return Optional.empty();
    }

    private RoomSummary summarize(String id, Found found, long expiresAt) {
        Room room = found.room();
        Instant expiry = Instant.ofEpochMilli(expiresAt);
        if (room == null) {
            return new RoomSummary(id, null, false, null, found.condition(), null, null, expiry);
        }
        int people = room.kind().supervised()
                ? Roster.of(room).pupils().size()
                : (int) room.members().people().count();
        return new RoomSummary(
                id,
                room.kind(),
                Family.is(room),
                nameOf(room),
                found.condition(),
                found.condition() == Condition.OK ? people : null,
                expiry.minus(settings.retention().of(room.kind())),
                expiry);
    }

    private static String nameOf(Room room) {
        return Optional.ofNullable(room.members().find(room.members().owner()))
                .map(Member::name)
                .orElse("");
    }
}
