package dev.recess.web.jetty;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Runs WebSocket handshakes on a bounded pool of their own, so that no move waits behind a whole school that reconnects at once. */
final class HandshakeExecutorHandler extends Handler.Wrapper {

    private static final int THREADS = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
    private static final int QUEUE = 4_096;

    private final ThreadPoolExecutor executor = new ThreadPoolExecutor(
            THREADS,
            THREADS,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(QUEUE),
            new CustomizableThreadFactory("recess-handshake-"));

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        // Only a request with a body could keep a thread waiting.
        boolean handshake = request.getHeaders().contains(HttpHeader.UPGRADE, "websocket")
                && request.getLength() <= 0
                && !request.getHeaders().contains(HttpHeader.TRANSFER_ENCODING);
        if (!handshake) {
            return super.handle(request, response, callback);
        }
        try {
            executor.execute(() -> pass(request, response, callback));
        } catch (RejectedExecutionException full) {
            Response.writeError(request, response, callback, HttpStatus.SERVICE_UNAVAILABLE_503);
        }
        return true;
    }

    @Override
    protected void doStop() throws Exception {
        executor.shutdownNow();
        super.doStop();
    }

    private void pass(Request request, Response response, Callback callback) {
        try {
            if (!super.handle(request, response, callback)) {
                Response.writeError(request, response, callback, HttpStatus.NOT_FOUND_404);
            }
        } catch (Exception failure) {
            callback.failed(failure);
        }
    }
}
