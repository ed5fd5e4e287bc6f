package dev.recess.web.jetty;

import dev.recess.base.Futures;
import dev.recess.base.JobQueue;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Builds only a few word lists and reports into answers at once, since each takes megabytes until it is buffered. The
 * others wait without a thread. Jetty's QoSHandler would keep a turn until the answer is read, however slowly.
 */
final class DownloadLimitHandler extends Handler.Wrapper {

    private static final Pattern LARGE = Pattern.compile(
            "/api/rooms/[^/]+/(word-lists/|tests/|class-file|report|progress)|/api/admin/rooms/[^/]+/pupils");
    private static final int WAITING_PER_DOWNLOAD = 128;

    /** So that one host cannot fill the queue. */
    private static final int MOST_PER_TOKEN = 8;

    /** Downloads that wait or are being built, by their Authorization header. */
    private final Map<String, Integer> pending = new ConcurrentHashMap<>();

    private final JobQueue queue;

    DownloadLimitHandler(int atOnce) {
        queue = new JobQueue(task -> getServer().getThreadPool().execute(task), atOnce, WAITING_PER_DOWNLOAD * atOnce);
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        boolean reads = HttpMethod.GET.is(request.getMethod()) || HttpMethod.HEAD.is(request.getMethod());
        if (!reads || !LARGE.matcher(Request.getPathInContext(request)).find()) {
            return super.handle(request, response, callback);
        }
        String token = Objects.requireNonNullElse(request.getHeaders().get(HttpHeader.AUTHORIZATION), "");
        CompletableFuture<Boolean> built = pending.merge(token, 1, Integer::sum) > MOST_PER_TOKEN
                ? CompletableFuture.completedFuture(false)
                : queue.submit(() -> build(request, response, callback)).exceptionally(full -> false);
        Futures.when(built, (answered, failure) -> {
            pending.computeIfPresent(token, (same, count) -> count == 1 ? null : count - 1);
            if (!answered) {
                Response.writeError(request, response, callback, HttpStatus.SERVICE_UNAVAILABLE_503);
            }
        });
        return true;
    }

    private CompletableFuture<Boolean> build(Request request, Response response, Callback callback) {
        CompletableFuture<Boolean> built = new CompletableFuture<>();
        Callback done = Callback.from(() -> built.complete(true), callback);
        try {
            if (!super.handle(request, response, done)) {
                Response.writeError(request, response, done, HttpStatus.NOT_FOUND_404);
            }
        } catch (Exception failure) {
            done.failed(failure);
        }
        return built;
    }
}
