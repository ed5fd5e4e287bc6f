package dev.recess.web.api.request;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * A controller parameter for a body as large as a word list, which is received only when the controller asks for it.
 *
 * @param <T> {@code byte[]} for a file, or a request's interface for JSON
 */
public interface Upload<T> {

    /**
     * Receives the body and passes it to the reader, on a thread of {@link UploadExecutor}, where it may take its time.
     * Call this only once the sender is known to be allowed.
     */
    default <R> CompletableFuture<R> read(Function<T, R> reader) {
        return readAndSave(reader, CompletableFuture::completedFuture);
    }

    /** The same, and what was read goes on counting against the budget for uploads until it has been saved. */
    <R, S> CompletableFuture<S> readAndSave(Function<T, R> reader, Function<R, CompletableFuture<S>> saver);
}
