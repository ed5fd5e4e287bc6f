package dev.recess.base;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * Runs a limited number of asynchronous jobs at a time, in order of arrival, and holds no thread while one of them
 * waits. A job that need not wait runs at once on its caller's thread.
 */
public sealed class JobQueue permits SerialQueue {

    private final Executor executor;
    private final int capacity;
    private final Queue<Runnable> waiting = new ArrayDeque<>(0);
    private int free;

    /** @param capacity how many jobs may wait */
    public JobQueue(Executor executor, int atOnce, int capacity) {
        this.free = atOnce;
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
            if (free == 0) {
                if (waiting.size() >= capacity) {
                    return CompletableFuture.failedFuture(new Refusal(ErrorCode.UNAVAILABLE));
                }
                waiting.add(task);
                return answer;
            }
            free--;
        }
        task.run();
        return answer;
    }

    private void next() {
        Runnable task;
        synchronized (this) {
            task = waiting.poll();
            free += task == null ? 1 : 0;
        }
        if (task != null) {
            executor.execute(task);
        }
    }
}
