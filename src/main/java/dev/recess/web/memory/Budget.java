package dev.recess.web.memory;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/**
 * An amount of heap that all clients share. Memory that a disconnect frees is counted by a {@link Holder}, which is
 * evicted when the budget overflows. Memory that cannot be taken back is reserved first, and refused if it does not fit.
 */
public final class Budget {

    private final long limit;
    private final Set<Holder> holders = new HashSet<>();
    private long held;
    private long reserved;

    /** A logical clock, which ticks whenever a holder starts to hold something. */
    private long clock;

    public Budget(long limit) {
        this.limit = limit;
    }

    public static Refusal refusal() {
        return new Refusal(ErrorCode.UNAVAILABLE, "refusal.server-busy");
    }

    public long limit() {
        return limit;
    }

    public synchronized long used() {
        return held + reserved;
    }

    /** @param evict frees what is held. It is called at most once, on any thread, and must not block. */
    public Holder holder(Runnable evict) {
        return new Holder(evict);
    }

    /** Evicts holders to make room. The first reservation always fits, so nothing within its own limit is too large. */
    public boolean reserve(long bytes) {
        return reserveWithin(bytes, limit);
    }

    /** The same for what is large or lasts long, which leaves a quarter of the budget to the rest. */
    public boolean reserveLowPriority(long bytes) {
        return reserveWithin(bytes, limit - limit / 4);
    }

    public synchronized void release(long bytes) {
        reserved -= bytes;
    }

    private boolean reserveWithin(long bytes, long most) {
        List<Holder> evicted;
        synchronized (this) {
            if (reserved > 0 && reserved + bytes > most) {
                return false;
            }
            reserved += bytes;
            evicted = overflow();
        }
        evicted.forEach(holder -> holder.evict.run());
        return true;
    }

    /**
     * Closes the holders with the most bytes times age. Neither a few large ones nor many small ones can then push out
     * a client that holds a little for a moment. It frees a sixteenth more than it must, so that a flood sorts rarely.
     */
    private List<Holder> overflow() {
        if (held + reserved <= limit) {
            return List.of();
        }
        List<Holder> worstFirst = new ArrayList<>(holders);
        worstFirst.sort(Comparator.comparingDouble(holder -> -(double) holder.bytes * (clock - holder.since + 1)));
        int count = 0;
        // The last one stays, so that an answer that is larger than the whole budget can still be sent.
        while (count < worstFirst.size() - 1 && held + reserved > limit - limit / 16) {
            worstFirst.get(count++).close();
        }
        return worstFirst.subList(0, count);
    }

    /** What one connection holds. */
    public final class Holder {

        private final Runnable evict;
        private volatile long bytes;
        private long since;
        private boolean closed;

        private Holder(Runnable evict) {
            this.evict = evict;
        }

        /** Sets the amount, which may evict this holder or others. Call it with no lock held. */
        public void hold(long amount) {
            if (amount == bytes) {
                return;
            }
            List<Holder> evicted;
            synchronized (Budget.this) {
                if (closed) {
                    return;
                }
                if (amount == 0) {
                    holders.remove(this);
                } else if (holders.add(this)) {
                    since = ++clock;
                }
                held += amount - bytes;
                bytes = amount;
                evicted = overflow();
            }
            evicted.forEach(holder -> holder.evict.run());
        }

        /** Holds what a counter says that several threads change. The latest amount is the one that stays. */
        public void follow(AtomicLong counter) {
            long amount;
            do {
                amount = counter.get();
                hold(amount);
            } while (amount != counter.get());
        }

        /** From now on it counts nothing. */
        public void close() {
            synchronized (Budget.this) {
                closed = true;
                holders.remove(this);
                held -= bytes;
                bytes = 0;
            }
        }
    }
}
