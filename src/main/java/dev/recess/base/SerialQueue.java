package dev.recess.base;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * Runs asynchronous jobs one after another, in order, and holds no thread while one of them waits. A job that finds
 * the queue idle runs at once on its caller's thread.
 */
public final class SerialQueue {

    private final Executor executor;
    private final int capacity;
    private final Queue<Runnable> waiting = new ArrayDeque<>(0);
    private boolean busy;

    public SerialQueue(Executor executor, int capacity) {
        this.executor = executor;
        this.capacity = capacity;
    }

    /** Fails with {@code unavailable} if the queue is full. */
    public <T> CompletableFuture<T> submit(Supplier<CompletableFuture<T>> job) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        Runnable task = () -> Futures.when(Futures.attempt(job), (value, failure) -> {
            if (failure == null) {
                answer.complete(value);
            } else {
                answer.completeExceptionally(failure);
            }
            next();
        });
        synchronized (this) {
            if (busy) {
                if (waiting.size() >= capacity) {
                    return CompletableFuture.failedFuture(new Refusal(ErrorCode.UNAVAILABLE));
                }
                waiting.add(task);
                return answer;
            }
            busy = true;
        }
        task.run();
        return answer;
    }

    private void next() {
        Runnable task;
        synchronized (this) {
            task = waiting.poll();
            busy = task != null;
        }
        if (task != null) {
            executor.execute(task);
        }
    }
}
