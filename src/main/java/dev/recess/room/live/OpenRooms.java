package dev.recess.room.live;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.JobQueue;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.base.UnreadableData;
import dev.recess.room.budget.MemoryBudget;
import dev.recess.room.command.RoomSettings;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.Parts;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The rooms that are in memory: loads each once, and drops those that are idle or whose memory is needed. */
final class OpenRooms {

    private static final Logger LOG = LoggerFactory.getLogger(OpenRooms.class);

    /** A room counts against the budget only once it has been read, so only a few are read at a time. */
    private static final int LOADS_AT_ONCE = 4;

    private static final int MOST_WAITING_LOADS = 16_384;

    private final RoomSettings settings;
    private final RoomRuntime runtime;
    private final JobQueue loads;
    private final Set<String> loggedAsDamaged = ConcurrentHashMap.newKeySet();
    private final Map<String, CompletableFuture<LiveRoom>> byId = new ConcurrentHashMap<>();

    OpenRooms(RoomSettings settings, RoomRuntime runtime) {
        this.settings = settings;
        this.runtime = runtime;
        this.loads = new JobQueue(runtime.workers(), LOADS_AT_ONCE, MOST_WAITING_LOADS);
    }

    /** The room with all that has been saved so far, also by another node. */
    CompletableFuture<LiveRoom> get(String id) {
        return cached(id, () -> loads.submit(() -> load(id)))
                .thenCompose(live -> live.peers().refresh().thenApply(changed -> {
                    live.requireServed();
                    return live;
                }));
    }

    /** Opens a room that has just been saved for the first time. */
    CompletableFuture<LiveRoom> add(String id, List<Part> parts) {
        return cached(id, () -> CompletableFuture.completedFuture(new LiveRoom(parts, settings, runtime)));
    }

    /** Makes space for one more room, if need be by dropping those that nobody is in, the longest unused first. */
    void requireSpace() {
        MemoryBudget memory = runtime.memory();
        if (!memory.usedUp()) {
            return;
        }
        List<Map.Entry<Long, LiveRoom>> unattended = stream()
                .filter(LiveRoom::unattended)
                .map(live -> Map.entry(live.usedAt(), live))
                .sorted(Map.Entry.comparingByKey())
                .toList();
        for (int index = 0; index < unattended.size() && memory.usedUp(); index++) {
            dropIf(unattended.get(index).getValue(), LiveRoom::unattended);
        }
        if (memory.usedUp()) {
            throw memory.refusal();
        }
    }

    /** Called every second. */
    void sweep() {
        stream().forEach(live -> {
            if (live.stopped() || live.sweeper().idle()) {
                dropIf(live, each -> each.stopped() || each.sweeper().idle());
            } else {
                live.sweeper().sweep();
            }
        });
    }

    /** Tells a room's members that the store no longer has it. */
    void markDeleted(String id) {
        ready(byId.get(id)).ifPresent(live -> live.eventually(live::markDeleted));
    }

    /** Whether somebody is in a room on this node, or is just opening it. */
    boolean attended(String id) {
        CompletableFuture<LiveRoom> entry = byId.get(id);
        return entry != null && ready(entry).map(live -> !live.unattended()).orElse(true);
    }

    int size() {
        return byId.size();
    }

    Stream<LiveRoom> stream() {
        return byId.values().stream().flatMap(entry -> ready(entry).stream());
    }

    private CompletableFuture<LiveRoom> load(String id) {
        return runtime.store()
                .load(id, runtime.timers().now(), settings.types().coldPrefixes())
                .thenApply(parts -> {
                    if (parts.isEmpty()) {
                        throw new Refusal(ErrorCode.NO_SUCH_ROOM);
                    }
                    if (parts.stream().noneMatch(part -> part.name().equals(Parts.HEADER))) {
                        throw withoutHeader(id);
                    }
                    requireSpace();
                    return new LiveRoom(parts, settings, runtime);
                });
    }

    /** The store reports a part that is damaged, but cannot know that one is missing. */
    private UnreadableData withoutHeader(String id) {
        String message = "Room %s is left as it is: its part %s is missing".formatted(id, Parts.HEADER);
        if (loggedAsDamaged.add(id)) {
            LOG.error("{}", message);
        }
        return new UnreadableData(message, true);
    }

    private CompletableFuture<LiveRoom> cached(String id, Supplier<CompletableFuture<LiveRoom>> source) {
        CompletableFuture<LiveRoom> fresh = new CompletableFuture<>();
        // Touching inside the map's lock keeps the sweep from dropping a room that is about to be used.
        CompletableFuture<LiveRoom> entry = byId.compute(id, (same, known) -> {
            ready(known).ifPresent(LiveRoom::touch);
            return known == null ? fresh : known;
        });
        if (Maps.same(entry, fresh)) {
            Futures.when(Futures.attempt(source).thenCompose(OpenRooms::open), (live, failure) -> {
                if (failure == null) {
                    fresh.complete(live);
                } else {
                    byId.remove(id);
                    fresh.completeExceptionally(failure);
                }
            });
        }
        return entry;
    }

    private static CompletableFuture<LiveRoom> open(LiveRoom live) {
        return Futures.attempt(live::open).whenComplete((opened, failure) -> {
            if (failure != null) {
                live.close();
            }
        });
    }

    private void dropIf(LiveRoom live, Predicate<LiveRoom> condition) {
        AtomicBoolean dropped = new AtomicBoolean();
        byId.computeIfPresent(live.room().id(), (id, known) -> {
            dropped.set(Maps.same(ready(known).orElse(null), live) && condition.test(live));
            return dropped.get() ? null : known;
        });
        if (dropped.get()) {
            live.close();
        }
    }

    private static Optional<LiveRoom> ready(@Nullable CompletableFuture<LiveRoom> entry) {
        return entry == null || entry.isCompletedExceptionally()
                ? Optional.empty()
                : Optional.ofNullable(entry.getNow(null));
    }
}
