package dev.recess.room.live;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.saving.Parts;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToIntFunction;

/**
 * The heap that open rooms may take, by estimate. Once it is used up, no further room opens and the large ones stop
 * growing. Ordinary rooms still admit latecomers, out of a reserve of half as much again, and always play on.
 */
public final class MemoryBudget {

    /** More than a class of 30 takes. */
    private static final long LARGE_ROOM = 1 << 20;

    /** A room's queues, timers and maps. */
    private static final int PER_ROOM = 4_096;

    private final long most;
    private final ToIntFunction<Object> weigher;
    private final AtomicLong used = new AtomicLong();

    /** @param weigher the heap that a part's value takes */
    public MemoryBudget(long most, ToIntFunction<Object> weigher) {
        this.most = most;
        this.weigher = weigher;
    }

    public long used() {
        return used.get();
    }

    boolean usedUp() {
        return used.get() >= most;
    }

    static Refusal refusal() {
        return new Refusal(ErrorCode.UNAVAILABLE, "refusal.server-busy");
    }

    /** @param identity of the value, so that it is weighed again only once it has been replaced, and is not held */
    private record Weighed(int identity, int bytes) {}

    /** One open room's share. */
    final class Share {

        /** By part name. */
        private final Map<String, Weighed> weights = new HashMap<>();

        private long total;
        private boolean released;

        /** Moves change a table's size little, so this is called only when the header has changed. */
        synchronized void weigh(Room room) {
            if (released) {
                return;
            }
            Map<String, Object> parts = new HashMap<>(room.records().pinned());
            parts.put(Parts.HEADER, room.header());
            room.tables().forEach((id, table) -> parts.put(Parts.TABLE + id, table));
            room.records()
                    .byPrefix()
                    .forEach((prefix, records) -> records.forEach((id, value) -> parts.put(prefix + id, value)));
            weights.keySet().retainAll(parts.keySet());
            parts.forEach((name, value) -> weights.compute(
                    name,
                    (same, known) -> known != null && known.identity() == System.identityHashCode(value)
                            ? known
                            : new Weighed(System.identityHashCode(value), weigher.applyAsInt(value))));
            long sum = PER_ROOM
                    + weights.values().stream().mapToLong(Weighed::bytes).sum();
            used.addAndGet(sum - total);
            total = sum;
        }

        /** Refuses a change that there is no memory for. */
        synchronized void requireSpace(Room before, Room after) {
            if (!usedUp()) {
                return;
            }
            boolean large = total > LARGE_ROOM;
            boolean reserveUsedUp = used.get() >= most + most / 2;
            boolean grows =
                    after.members().all().size() > before.members().all().size()
                            || after.openTables().count() > before.openTables().count();
            if (grows ? large || reserveUsedUp : large && reserveUsedUp && deals(before, after)) {
                throw refusal();
            }
        }

        synchronized void release() {
            released = true;
            used.addAndGet(-total);
            total = 0;
        }
    }

    private static boolean deals(Room before, Room after) {
        return after.tables().values().stream().anyMatch(table -> {
            Table was = before.tables().get(table.id());
            return was == null || was.deal().number() != table.deal().number();
        });
    }
}
