package dev.recess.room.budget;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.saving.Parts;
import dev.recess.room.slow.PendingResults;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToIntFunction;
import java.util.function.ToLongBiFunction;

/**
 * The heap that open rooms may take, by estimate. Once it is used up, no further room opens and the large ones stop
 * growing. Ordinary rooms still admit latecomers and change their game, out of a reserve of half as much again. After
 * that they still play on, since a next round takes no more than the last.
 */
public final class MemoryBudget {

    /** More than a class of 30 takes. */
    private static final long LARGE_ROOM = 3 << 19;

    /** What 200 members take at any game, on a list with ordinary clues. */
    private static final long FULL_ROOM = 6 << 20;

    /** By how much a next round may differ from the last. */
    private static final int SLIGHT_GROWTH = 32 << 10;

    /** A room's queues, timers and maps. */
    private static final int PER_ROOM = 4_096;

    /** A member with all the tokens and command ids that they can gather, which is never refused. */
    private static final int PER_MEMBER = 4_096;

    private final long most;
    private final LimitWarning warning;
    private final ToIntFunction<Object> weigher;
    private final AtomicLong used = new AtomicLong();
    private final AtomicLong pending = new AtomicLong();

    /** @param weigher the heap that a part's value takes */
    public MemoryBudget(long most, ToIntFunction<Object> weigher) {
        this.most = most;
        this.warning = new LimitWarning("recess.memory.open-rooms", most);
        this.weigher = weigher;
    }

    public long used() {
        return used.get();
    }

    public long limit() {
        return most;
    }

    public boolean usedUp() {
        return used.get() >= most;
    }

    public Refusal refusal() {
        warning.reached();
        return new Refusal(ErrorCode.UNAVAILABLE, "refusal.server-busy");
    }

    /** @param identity of the value, so that it is weighed again only once it has been replaced, and is not held */
    private record Weighed(int identity, int bytes) {}

    /** One open room's share. */
    public final class Share {

        /** By part name. */
        private Map<String, Weighed> weights = new HashMap<>();

        private long total;
        private boolean released;

        /** Moves change a table's size little, so this is called only when the header has changed. */
        public synchronized void weigh(Room room) {
            setTotal(estimate(room));
        }

        /** Refuses a change that there is no memory for. Otherwise it counts from now on, before it is saved. */
        public synchronized void requireSpace(Room before, Room after) {
            boolean admits =
                    after.members().all().size() > before.members().all().size();
            if (!admits && !deals(before, after)) {
                return;
            }
            long size = estimate(after);
            long growth = size - total;
            boolean large = size > LARGE_ROOM;
            if (growth > 0 && size > largestRoom()) {
                throw refusal();
            }
            if (admits || growth > SLIGHT_GROWTH) {
                requireBelow(large ? most : most + most / 2, growth);
            } else if (large) {
                requireBelow(most + most / 2, growth);
            } else if (growth > 0) {
                requireBelow(most + most * 3 / 4, growth);
            }
            setTotal(Math.max(total, size));
        }

        public synchronized void release() {
            setTotal(0);
            released = true;
        }

        private void setTotal(long next) {
            if (!released) {
                used.addAndGet(next - total);
                total = next;
            }
        }

        private long estimate(Room room) {
            Map<String, Weighed> known = weights;
            weights = new HashMap<>();
            ToLongBiFunction<String, Object> weight = (name, value) -> {
                Weighed part = known.get(name);
                if (part == null || part.identity() != System.identityHashCode(value)) {
                    part = new Weighed(System.identityHashCode(value), weigher.applyAsInt(value));
                }
                weights.put(name, part);
                return part.bytes();
            };
            long members = Math.max(
                    weight.applyAsLong(Parts.HEADER, room.header()),
                    (long) PER_MEMBER * room.members().all().size());
            long open = 0;
            long closed = 0;
            for (Table table : room.tables().values()) {
                long bytes = weight.applyAsLong(Parts.TABLE + table.id(), table);
                open += table.closed() ? 0 : bytes;
                closed += table.closed() ? bytes : 0;
            }
            Map<String, Object> records = new HashMap<>(room.records().pinned());
            room.records()
                    .byPrefix()
                    .forEach((prefix, ofKind) -> ofKind.forEach((id, value) -> records.put(prefix + id, value)));
            long recorded = records.entrySet().stream()
                    .mapToLong(each -> weight.applyAsLong(each.getKey(), each.getValue()))
                    .sum();
            // A closed table stays beside its successor for a while, so space for that is counted from the start.
            return PER_ROOM + members + open + Math.max(open, closed) + recorded;
        }
    }

    /** The deals of all rooms that wait for the rest of their batch have a budget of their own. */
    public PendingResults newBatch() {
        AtomicLong held = new AtomicLong();
        return new PendingResults() {
            @Override
            public void add(Object result) {
                int bytes = weigher.applyAsInt(result);
                held.addAndGet(bytes);
                if (pending.addAndGet(bytes) > largestRoom() / 2) {
                    throw refusal();
                }
            }

            @Override
            public void release() {
                pending.addAndGet(-held.getAndSet(0));
            }
        };
    }

    /** A saved room is in memory before it can be weighed, so no one room may come near the whole budget. */
    private long largestRoom() {
        return Math.max(FULL_ROOM, most / 4);
    }

    /** The change that passes a limit is still allowed, unless it goes far past it. */
    private void requireBelow(long limit, long growth) {
        long now = used.get();
        if (now >= limit || now + growth > limit + LARGE_ROOM) {
            throw refusal();
        }
    }

    private static boolean deals(Room before, Room after) {
        return after.tables().values().stream().anyMatch(table -> {
            Table was = before.tables().get(table.id());
            return was == null || was.deal().number() != table.deal().number();
        });
    }
}
