package dev.recess.room.live;

import dev.recess.base.Futures;
import dev.recess.base.Timers;
import dev.recess.base.UnreadableData;
import dev.recess.room.Header;
import dev.recess.room.Kind;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Expiry;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.Parts;
import dev.recess.room.saving.Retention;
import dev.recess.room.saving.RoomStore;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Deletes expired rooms, but only after the saved expiries have been brought in line with this server's settings. */
final class RoomExpiry {

    /** It is repeated because a node with the earlier settings may have gone on saving for a while. */
    private static final long REAPPLY_MILLIS = Duration.ofHours(1).toMillis();

    private static final int ROOMS_AT_ONCE = 64;

    private final RoomStore store;
    private final Retention retention;
    private final Timers timers;
    private volatile long appliedAt = Timers.LONG_AGO;

    RoomExpiry(RoomRuntime runtime, Retention retention) {
        this.store = runtime.store();
        this.timers = runtime.timers();
        this.retention = retention;
    }

    /** Gives the ids of the rooms that were deleted. */
    CompletableFuture<List<String>> deleteExpired(long now) {
        return (timers.monotonic() - appliedAt < REAPPLY_MILLIS ? CompletableFuture.allOf() : applyRetention())
                .thenCompose(applied -> store.deleteExpired(now));
    }

    /** Idempotent, so it can be interrupted, and several nodes can run it at once. */
    CompletableFuture<Void> applyRetention() {
        return store.expiries()
                .thenApply(all -> all.stream()
                        .filter(saved -> !retention.appliesTo(saved))
                        .toList())
                .thenCompose(stale -> Futures.inBatches(stale, ROOMS_AT_ONCE, this::move))
                .thenRun(() -> appliedAt = timers.monotonic());
    }

    /** A room whose header cannot be read is of no known kind, and keeps its expiry. */
    private CompletableFuture<Boolean> move(Expiry saved) {
        return store.read(saved.room(), Parts.HEADER)
                .exceptionallyCompose(failure -> Futures.cause(failure) instanceof UnreadableData
                        ? CompletableFuture.completedFuture(Optional.<Part>empty())
                        : CompletableFuture.failedFuture(failure))
                .thenCompose(header -> header.map(part -> store.save(moved(saved, part)))
                        .orElseGet(() -> CompletableFuture.completedFuture(false)));
    }

    /** Whoever uses the room meanwhile rewrites its header, at the latest on leaving, and that sets the expiry anew. */
    private Change moved(Expiry saved, Part part) {
        Header header = (Header) part.value();
        Kind kind = Parts.assemble(List.of(part)).kind();
        return new Change(
                saved.room(),
                header.code(),
                retention.expiry(kind, Retention.lastUse(saved, kind)),
                retention.label(kind),
                Map.of(Parts.HEADER, part.revision()),
                List.of(),
                List.of());
    }
}
