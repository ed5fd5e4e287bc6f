package dev.recess.base;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The few things that {@link CompletableFuture} leaves out. */
public final class Futures {

    private static final Logger LOG = LoggerFactory.getLogger(Futures.class);

    private Futures() {}

    /** Turns a job that throws into one that fails, whatever it throws, so that nobody waits for it for ever. */
    public static <T> CompletableFuture<T> attempt(Supplier<CompletableFuture<T>> job) {
        try {
            return job.get();
        } catch (RuntimeException | Error failure) {
            return CompletableFuture.failedFuture(failure);
        }
    }

    /** Runs an asynchronous step for each item, one after another, and gives their results in order. */
    public static <T, R> CompletableFuture<List<R>> inTurn(List<T> items, Function<T, CompletableFuture<R>> step) {
        CompletableFuture<List<R>> chain = CompletableFuture.completedFuture(new ArrayList<>());
        for (T item : items) {
            chain = chain.thenCompose(results -> step.apply(item).thenApply(result -> {
                results.add(result);
                return results;
            }));
        }
        return chain;
    }

    /** As {@link #inTurn}, with so many steps under way at a time. */
    public static <T, R> CompletableFuture<List<R>> inBatches(
            List<T> items, int size, Function<T, CompletableFuture<R>> step) {
        List<List<T>> batches = new ArrayList<>();
        for (int from = 0; from < items.size(); from += size) {
            batches.add(items.subList(from, Math.min(items.size(), from + size)));
        }
        return inTurn(batches, batch -> {
                    List<CompletableFuture<R>> steps = batch.stream().map(step).toList();
                    return CompletableFuture.allOf(steps.toArray(CompletableFuture[]::new))
                            .thenApply(done ->
                                    steps.stream().map(CompletableFuture::join).toList());
                })
                .thenApply(results -> results.stream().flatMap(List::stream).toList());
    }

    /** Ends a chain. The handler gets the value, or the failure without its wrapping. */
    public static <T> void when(CompletableFuture<T> future, BiConsumer<T, @Nullable Throwable> handler) {
        forget(future.handle((value, failure) -> {
            handler.accept(value, failure == null ? null : cause(failure));
            return true;
        }));
    }

    /** Ends a chain that nobody waits for. A fault is logged, and a refusal is not one. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static void forget(CompletableFuture<?> future) {
        future.whenComplete((value, failure) -> {
            if (failure != null) {
                refusalFor(failure);
            }
        });
    }

    /** What to tell a client about a failure. Anything but a refusal is logged and stays on the server. */
    public static Refusal refusalFor(Throwable failure) {
        if (cause(failure) instanceof Refusal refusal) {
            return refusal;
        }
        if (cause(failure) instanceof UnreadableData unreadable) {
            return unreadable.refusal();
        }
        LOG.error("A request failed", cause(failure));
        return new Refusal(ErrorCode.UNAVAILABLE);
    }

    /** A failure without the wrapping that a chain of futures adds. */
    public static Throwable cause(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }
}
