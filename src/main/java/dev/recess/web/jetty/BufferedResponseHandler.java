package dev.recess.web.jetty;

import dev.recess.web.Streaming;
import dev.recess.web.memory.Budget;
import dev.recess.web.memory.Weights;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Buffers a response, so that a servlet's write returns at once, and sends it as fast as the client reads. A servlet's
 * own write would wait for the client on one of the threads that all tables share. What is buffered counts as unsent
 * output. It is already compressed, so a slow client holds no compressor.
 */
final class BufferedResponseHandler extends Handler.Wrapper {

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        BufferedResponse buffered = new BufferedResponse(request, response);
        return super.handle(
                request, buffered, Callback.from(() -> callback.completeWith(buffered.sent), callback::failed));
    }

    private static final class BufferedResponse extends Response.Wrapper {

        private final Budget.Holder holder;
        private final AtomicLong unsent = new AtomicLong();
        private volatile CompletableFuture<Void> sent = CompletableFuture.allOf();

        BufferedResponse(Request request, Response response) {
            super(request, response);
            holder = ConnectionMemory.of(request).output();
        }

        /** Once the connection has closed, every write fails at once and its copy is dropped. */
        @Override
        public void write(boolean last, @Nullable ByteBuffer content, Callback callback) {
            if (getRequest().getAttribute(Streaming.ATTRIBUTE) != null) {
                super.write(last, content, callback);
                return;
            }
            ByteBuffer copy = content == null
                    ? null
                    : ByteBuffer.allocate(content.remaining()).put(content).flip();
            long size = 2L * Weights.PIECE + (copy == null ? 0 : copy.remaining());
            unsent.addAndGet(size);
            sent = sent.thenCompose(before ->
                            Callback.Completable.with(done -> getWrapped().write(last, copy, done)))
                    .whenComplete((written, failure) -> {
                        unsent.addAndGet(-size);
                        holder.follow(unsent);
                    });
            holder.follow(unsent);
            callback.succeeded();
        }
    }
}
