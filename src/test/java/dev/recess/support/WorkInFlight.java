package dev.recess.support;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.aopalliance.intercept.MethodInterceptor;
import org.aopalliance.intercept.MethodInvocation;
import org.awaitility.Awaitility;
import org.springframework.aop.framework.ProxyFactory;

/**
 * Counts the tasks of executors and the calls of stores, so that a test can wait until all of them have ended. An
 * answer reaches a test before the server has finished with it, so the answer alone does not say that.
 */
public final class WorkInFlight {

    private final AtomicLong started = new AtomicLong();
    private final AtomicLong ended = new AtomicLong();

    /** A proxy with the target's interfaces, which counts each task given to {@code execute} and each future returned. */
    @SuppressWarnings("unchecked")
    public <T> T track(T target) {
        ProxyFactory proxy = new ProxyFactory(target);
        proxy.addAdvice((MethodInterceptor) this::count);
        return (T) proxy.getProxy();
    }

    public void awaitNone() {
        awaitNone(() -> true);
    }

    /** @param alsoIdle whether threads that are not tracked, but exchange work with those that are, are idle */
    public void awaitNone(BooleanSupplier alsoIdle) {
        if (!idle(alsoIdle)) {
            Awaitility.await("the work in flight")
                    .atMost(Duration.ofSeconds(30))
                    .pollInterval(Duration.ofMillis(1))
                    .pollInSameThread()
                    .dontCatchUncaughtExceptions()
                    .until(() -> idle(alsoIdle));
        }
    }

    /** In this order, work that passes from one side to the other between two readings is still seen. */
    private boolean idle(BooleanSupplier alsoIdle) {
        long endedBefore = ended.get();
        return alsoIdle.getAsBoolean() && started.get() == endedBefore;
    }

    private Object count(MethodInvocation call) throws Throwable {
        if (call.getMethod().getName().equals("execute") && call.getArguments()[0] instanceof Runnable task) {
            started.incrementAndGet();
            call.getArguments()[0] = (Runnable) () -> runAndEnd(task);
        }
        Object result = call.proceed();
        return result instanceof CompletableFuture<?> future ? counted(future) : result;
    }

    /** Ends only after the caller's own continuations have run. */
    private <T> CompletableFuture<T> counted(CompletableFuture<T> future) {
        started.incrementAndGet();
        CompletableFuture<T> copy = new CompletableFuture<>();
        future.whenComplete((value, failure) -> runAndEnd(() -> {
            if (failure == null) {
                copy.complete(value);
            } else {
                copy.completeExceptionally(failure);
            }
        }));
        return copy;
    }

    private void runAndEnd(Runnable task) {
        try {
            task.run();
        } finally {
            ended.incrementAndGet();
        }
    }
}
