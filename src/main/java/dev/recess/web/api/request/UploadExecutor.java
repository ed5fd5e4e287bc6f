package dev.recess.web.api.request;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.base.SerialQueue;
import dev.recess.base.Timers;
import dev.recess.web.json.JsonBodies;
import dev.recess.web.proxy.TrustedProxyFilter;
import jakarta.annotation.PreDestroy;
import jakarta.servlet.http.HttpServletRequest;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** Receives and reads large bodies on a few threads of their own, where a slow upload or a hard file delays no game. */
@Component
public final class UploadExecutor {

    private static final int THREADS = 4;
    private static final int QUEUE = 32;
    private static final long LONGEST_WAIT_MILLIS = 30_000;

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

    UploadExecutor(Timers timers) {
        this.timers = timers;
        readers.allowCoreThreadTimeOut(true);
    }

    /** Call this only once the sender is known to be allowed. A body of more than {@code most} bytes is too large. */
    public <T> CompletableFuture<T> read(HttpServletRequest request, int most, Function<byte[], T> reader) {
        long queuedAt = timers.monotonic();
        return queues.get(TrustedProxyFilter.clientOf(request))
                .submit(() -> onReader(() -> {
                    // Once a request has timed out, its connection may be carrying another.
                    if (timers.monotonic() - queuedAt > LONGEST_WAIT_MILLIS) {
                        throw new Refusal(ErrorCode.UNAVAILABLE);
                    }
                    return reader.apply(JsonBodies.bytes(request, most));
                }));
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
