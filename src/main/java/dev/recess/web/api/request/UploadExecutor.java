package dev.recess.web.api.request;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.base.SerialQueue;
import dev.recess.base.Timers;
import dev.recess.web.json.JsonBodies;
import dev.recess.web.memory.Budget;
import dev.recess.web.memory.Budgets;
import dev.recess.web.proxy.TrustedProxyFilter;
import jakarta.annotation.PreDestroy;
import jakarta.servlet.http.HttpServletRequest;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** Receives and reads large bodies on a few threads of their own, where a slow upload or a hard file delays no game. */
@Component
public final class UploadExecutor {

    private static final int THREADS = 4;
    private static final int QUEUE = 32;
    private static final long LONGEST_WAIT_MILLIS = 30_000;

    /** The body and what is read from it; later, the list and its saved form. */
    private static final int COPIES = 2;

    private final ThreadPoolExecutor readers = new ThreadPoolExecutor(
            THREADS,
            THREADS,
            1,
            TimeUnit.MINUTES,
            new ArrayBlockingQueue<>(QUEUE),
            new CustomizableThreadFactory("recess-upload-"));

    /** An address's uploads run one at a time, so that a slow sender holds only one of the threads. */
    private final LoadingCache<String, SerialQueue> queues =
            Caffeine.newBuilder().weakValues().build(address -> new SerialQueue(Runnable::run, QUEUE));

    private final Timers timers;
    private final Budget budget;

    /** Parsing takes memory that a body's length does not show, so fewer may parse than receive. */
    private final Semaphore parsers;

    @Autowired
    UploadExecutor(Timers timers, Budgets budgets) {
        this(timers, budgets.uploads(), budgets.largeJobsAtOnce());
    }

    UploadExecutor(Timers timers, Budget budget, int parsersAtOnce) {
        this.timers = timers;
        this.budget = budget;
        this.parsers = new Semaphore(parsersAtOnce, true);
        readers.allowCoreThreadTimeOut(true);
    }

    /** Call this only once the sender is known to be allowed. A body of more than {@code most} bytes is too large. */
    public <T, S> CompletableFuture<S> read(
            HttpServletRequest request, int most, Function<byte[], T> reader, Function<T, CompletableFuture<S>> saver) {
        long queuedAt = timers.monotonic();
        long length = request.getContentLengthLong();
        long weight = COPIES * (length < 0 ? most : length);
        Supplier<T> receiveAndParse = () -> {
            // Once a request has timed out, its connection may be carrying another.
            if (timers.monotonic() - queuedAt > LONGEST_WAIT_MILLIS) {
                throw new Refusal(ErrorCode.UNAVAILABLE);
            }
            return parse(JsonBodies.bytes(request, most), reader);
        };
        return queues.get(TrustedProxyFilter.clientOf(request)).submit(() -> {
            if (!budget.reserve(weight)) {
                throw Budget.refusal();
            }
            return Futures.attempt(() -> onReader(receiveAndParse))
                    .thenCompose(saver)
                    .whenComplete((saved, failure) -> budget.release(weight));
        });
    }

    private <T> T parse(byte[] body, Function<byte[], T> reader) {
        parsers.acquireUninterruptibly();
        try {
            return reader.apply(body);
        } finally {
            parsers.release();
        }
    }

    private <T> CompletableFuture<T> onReader(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, readers);
        } catch (RejectedExecutionException busy) {
            throw new Refusal(ErrorCode.UNAVAILABLE);
        }
    }

    @PreDestroy
    void close() {
        readers.shutdownNow();
    }
}
