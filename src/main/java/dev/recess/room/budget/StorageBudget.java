package dev.recess.room.budget;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.room.Room;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.Parts;
import dev.recess.room.saving.RoomStore;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * The bytes that the store may hold. What a client asks to have kept (a room, a word list, a roster) must fit in the
 * budget and in its address's allowance. What play adds is counted against no address and may go past the budget, into
 * a reserve. Moves, ending a lesson and deleting are never refused.
 */
public final class StorageBudget {

    /**
     * @param budget for the whole store
     * @param reserve how far joining and new tables may go past it
     */
    public record Sizes(long budget, long reserve) {}

    private final RoomStore store;
    private final long budget;
    private final long endOfReserve;
    private final Set<String> uploaded;
    private final AddressAllowance allowance;
    private final LimitWarning warning;

    /** Admitted, and not yet in the store's own figure. */
    private final AtomicLong beingSaved = new AtomicLong();

    /** @param uploaded the prefixes of the parts that hold what a host has sent */
    public StorageBudget(RoomStore store, Sizes sizes, Set<String> uploaded, AddressAllowance allowance) {
        this.store = store;
        this.budget = sizes.budget();
        // A store that is past its budget from the start, as after an upgrade, has its reserve too.
        this.endOfReserve = Math.max(budget, store.storedBytes()) + sizes.reserve();
        this.uploaded = uploaded;
        this.allowance = allowance;
        this.warning = new LimitWarning("recess.storage.budget", budget);
    }

    public long budget() {
        return budget;
    }

    public long used() {
        return store.storedBytes();
    }

    /** The last tenth is kept for the lists and rosters of the rooms that exist. */
    public boolean hasSpaceForRoom() {
        boolean space = used() + beingSaved.get() < budget - budget / 10;
        if (!space) {
            warning.reached();
        }
        return space;
    }

    /** Refuses one more member or table once the reserve is used up. */
    public void requireSpace(Room before, Room after) {
        if (used() >= endOfReserve
                && (after.members().all().size() > before.members().all().size()
                        || after.openTables().count() > before.openTables().count())) {
            throw full(ErrorCode.UNAVAILABLE);
        }
    }

    /** Saves a new room, whose place the caller sees to, if the address's allowance covers it. */
    public CompletableFuture<Boolean> chargeRoom(
            Change first, String address, Supplier<CompletableFuture<Boolean>> save) {
        return growth(first, first.written()).thenCompose(bytes -> charge(bytes, false, address, save));
    }

    /** Saves a change, unless it adds more to the uploaded parts than the budget or the address's allowance has left. */
    public CompletableFuture<Boolean> chargeUploads(
            Change change, String address, Supplier<CompletableFuture<Boolean>> save) {
        List<Part> parts = change.written().stream()
                .filter(part -> uploaded.contains(Parts.prefixOf(part.name())))
                .toList();
        return parts.isEmpty()
                ? save.get()
                : growth(change, parts)
                        .thenCompose(bytes -> bytes <= 0 ? save.get() : charge(bytes, true, address, save));
    }

    /** Saves so many bytes, in any number of changes, if both the budget and the address's allowance have them left. */
    public CompletableFuture<Boolean> chargeUpload(
            long bytes, String address, Supplier<CompletableFuture<Boolean>> save) {
        return charge(bytes, true, address, save);
    }

    private CompletableFuture<Long> growth(Change change, List<Part> parts) {
        return Futures.inTurn(parts, part -> store.growth(change.room(), part))
                .thenApply(each -> each.stream().mapToLong(Long::longValue).sum());
    }

    private CompletableFuture<Boolean> charge(
            long bytes, boolean mustFit, String address, Supplier<CompletableFuture<Boolean>> save) {
        long total = beingSaved.addAndGet(bytes) + used();
        return Futures.attempt(() -> {
                    if (mustFit && total > budget) {
                        // Not "unavailable", which clients send again until it works.
                        throw full(ErrorCode.TOO_LARGE);
                    }
                    allowance.take(address, bytes);
                    return Futures.attempt(save).whenComplete((saved, failure) -> {
                        if (failure != null || !saved) {
                            allowance.giveBack(address, bytes);
                        }
                    });
                })
                .whenComplete((saved, failure) -> beingSaved.addAndGet(-bytes));
    }

    private Refusal full(ErrorCode code) {
        warning.reached();
        return new Refusal(code, "refusal.storage-full").with("reason", "storage-full");
    }
}
