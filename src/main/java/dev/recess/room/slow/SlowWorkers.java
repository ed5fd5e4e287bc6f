package dev.recess.room.slow;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.recess.base.JobQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** What all rooms share for their slow work: a few threads, and a cache of cold records that is bounded by weight. */
public final class SlowWorkers {

    /** Each room in memory has at most one job here. */
    private static final int MOST_WAITING = 65_536;

    private static final int PER_ENTRY = 128;

    private final Executor threads;
    private final JobQueue queue;
    private final Cache<Object, Object> cache;

    /**
     * @param atOnce how many jobs have a turn at a time. A job reads its records only once it has a turn, so this also bounds the
     *     records that are in memory outside the cache.
     * @param weigher the heap that a value takes
     */
    public SlowWorkers(Executor threads, int atOnce, long cacheBytes, ToIntFunction<Object> weigher) {
        this.threads = threads;
        this.queue = new JobQueue(threads, atOnce, MOST_WAITING);
        this.cache = Caffeine.newBuilder()
                .maximumWeight(cacheBytes)
                .weigher((key, value) -> PER_ENTRY + weigher.applyAsInt(value))
                .executor(Runnable::run)
                .build();
    }

    /** The estimated heap of the cached records. */
    public long cachedBytes() {
        return cache.policy().eviction().orElseThrow().weightedSize().orElseThrow();
    }

    <T> CompletableFuture<T> submit(Supplier<CompletableFuture<T>> job) {
        return queue.submit(job);
    }

    Executor threads() {
        return threads;
    }

    Cache<Object, Object> cache() {
        return cache;
    }
}
