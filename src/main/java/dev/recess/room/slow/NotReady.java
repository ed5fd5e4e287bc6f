package dev.recess.room.slow;

import dev.recess.base.Futures;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Abandons an attempt that needs a slow result. It is control flow, and has no stack trace. */
public final class NotReady extends RuntimeException {

    private static final long serialVersionUID = 1;

    private final transient Supplier<CompletableFuture<?>> preparation;

    public NotReady(Supplier<CompletableFuture<?>> preparation) {
        super(null, null, false, false);
        this.preparation = preparation;
    }

    /** Done once a further attempt will get past this point. */
    public CompletableFuture<?> prepare() {
        return Futures.attempt(() -> preparation.get().thenApply(done -> true));
    }
}
