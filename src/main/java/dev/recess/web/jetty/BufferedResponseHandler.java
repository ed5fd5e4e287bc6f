package dev.recess.web.jetty;

import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Buffers a response, so that a servlet's write returns at once, and sends it as fast as the client reads. A servlet's own write would
 * wait for the client on one of the threads that all tables share. No response is large, and a connection has only one.
 */
final class BufferedResponseHandler extends Handler.Wrapper {

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        BufferedResponse buffered = new BufferedResponse(request, response);
        return super.handle(
                request, buffered, Callback.from(() -> callback.completeWith(buffered.sent), callback::failed));
    }

    private static final class BufferedResponse extends Response.Wrapper {

        private volatile CompletableFuture<Void> sent = CompletableFuture.allOf();

        BufferedResponse(Request request, Response response) {
            super(request, response);
        }

        @Override
        public void write(boolean last, @Nullable ByteBuffer content, Callback callback) {
            ByteBuffer copy = content == null
                    ? null
                    : ByteBuffer.allocate(content.remaining()).put(content).flip();
            sent = sent.thenCompose(
                    before -> Callback.Completable.with(done -> getWrapped().write(last, copy, done)));
            callback.succeeded();
        }
    }
}
