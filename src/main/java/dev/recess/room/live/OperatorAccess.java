package dev.recess.room.live;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.base.Secrets;
import dev.recess.base.UnreadableData;
import dev.recess.room.Header;
import dev.recess.room.Room;
import dev.recess.room.command.Command;
import dev.recess.room.command.CommandContext;
import dev.recess.room.command.RoomSettings;
import dev.recess.room.saving.Parts;
import dev.recess.room.slow.ColdRecords;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;

/**
 * Whole rooms, secrets included, for the services behind the operator's routes. {@code web} may not use this. Reading
 * goes straight to the store, so it opens no room, starts no timer and puts off no expiry.
 */
public final class OperatorAccess {

    private final RoomSettings settings;
    private final RoomRuntime runtime;
    private final OpenRooms open;
    private final LongSupplier wallClock;

    OperatorAccess(RoomSettings settings, RoomRuntime runtime, OpenRooms open, LongSupplier wallClock) {
        this.settings = settings;
        this.runtime = runtime;
        this.open = open;
        this.wallClock = wallClock;
    }

    public long now() {
        return wallClock.getAsLong();
    }

    /** @throws UnreadableData through the future, if it is damaged, missing or from a newer version */
    public CompletableFuture<Header> header(String id) {
        return runtime.store().read(id, Parts.HEADER).thenApply(part ->
                (Header) part.orElseThrow(() -> withoutHeader(id)).value());
    }

    /** The room as it was last saved, which includes every change that has been answered. */
    public CompletableFuture<Room> read(String id) {
        return runtime.store().load(id, now(), settings.types().coldPrefixes()).thenApply(parts -> {
            if (parts.isEmpty()) {
                throw new Refusal(ErrorCode.NO_SUCH_ROOM);
            }
            if (parts.stream().noneMatch(part -> part.name().equals(Parts.HEADER))) {
                throw withoutHeader(id);
            }
            return Parts.assemble(parts);
        });
    }

    /** The same with its cold records, which leave the cache again once the reader is done. */
    public <T> CompletableFuture<T> read(String id, BiFunction<Room, ColdRecords, CompletableFuture<T>> reader) {
        return read(id).thenCompose(room -> {
            ColdRecords cold = new ColdRecords(id, runtime.store(), runtime.slow());
            return Futures.attempt(() -> reader.apply(room, cold))
                    .whenComplete((done, failure) -> cold.invalidateAll());
        });
    }

    /** Takes a change down the room's write path. It counts as a use of the room. */
    public CompletableFuture<Room> change(String id, UnaryOperator<Room> change) {
        return open.get(id).thenCompose(live -> live.change((room, work) -> change.apply(room)));
    }

    /** Executes a command with the owner's rights, and leaves the room's expiry as it is. */
    public CompletableFuture<Room> command(String id, String type, Fields fields) {
        Command command = Objects.requireNonNull(settings.types().commands().get(type));
        return open.get(id)
                .thenCompose(live -> runtime.store()
                        .expiry(id)
                        .thenCompose(expiresAt -> live.change(new RoomChange.KeepingExpiry(
                                expiresAt,
                                (room, work) -> command.effect()
                                        .apply(new CommandContext(
                                                room,
                                                room.members()
                                                        .require(room.members().owner()),
                                                fields,
                                                settings,
                                                work,
                                                live.now()))))));
    }

    /**
     * The room is not loaded first, so this also works on one that cannot be read.
     *
     * @return its id, or nothing if no room had that id
     */
    public CompletableFuture<Optional<String>> delete(String codeOrId) {
        CompletableFuture<Optional<String>> found = Secrets.looksLikeCode(codeOrId)
                ? runtime.store().find(codeOrId)
                : CompletableFuture.completedFuture(Optional.of(codeOrId));
        return found.thenApply(id -> id.orElseThrow(() -> new Refusal(ErrorCode.NO_SUCH_ROOM)))
                .thenCompose(id -> runtime.store()
                        .expiry(id)
                        .thenCompose(expiresAt -> runtime.store().delete(id).thenApply(done -> {
                            open.markDeleted(id);
                            return expiresAt == 0 ? Optional.<String>empty() : Optional.of(id);
                        })));
    }

    private static UnreadableData withoutHeader(String id) {
        return new UnreadableData("Room " + id + " has no header", true);
    }
}
