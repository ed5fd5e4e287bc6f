package dev.recess.web.jetty;

import dev.recess.web.memory.Budget;
import dev.recess.web.memory.Budgets;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Reserves the memory that a request holds until it is answered, however long it waits for a room or the store, or
 * answers 503. Only a request that is larger than ordinary competes with other large ones.
 */
final class AdmissionHandler extends Handler.Wrapper {

    /** The servlet's and Spring's objects for a request. */
    private static final int REQUEST_WEIGHT = 4_096;

    /** A browser's headers and a move. */
    private static final int ORDINARY_WEIGHT = 8_192;

    private static final int LARGE_WEIGHT = 65_536;

    private final Budgets budgets;
    private final long largestJson;

    /** Goes before the handler that waits for bodies, as the admission goes after it. */
    static final class Weigher extends Handler.Wrapper {
        @Override
        public boolean handle(Request request, Response response, Callback callback) throws Exception {
            return super.handle(new ArrivingRequest(request), response, callback);
        }
    }

    AdmissionHandler(Budgets budgets, long largestJson) {
        this.budgets = budgets;
        this.largestJson = largestJson;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        ConnectionMemory memory = ConnectionMemory.of(request);
        long content = Request.as(request, ArrivingRequest.class).arrive(largestJson);
        long weight = memory.weight() + REQUEST_WEIGHT + content;
        Budget budget = content > ORDINARY_WEIGHT ? budgets.waitingRequests() : budgets.connections();
        if (!(content > LARGE_WEIGHT ? budget.reserveLowPriority(weight) : budget.reserve(weight))) {
            memory.onIdle();
            Response.writeError(request, response, callback, HttpStatus.SERVICE_UNAVAILABLE_503);
            return true;
        }
        AtomicBoolean released = new AtomicBoolean();
        Runnable release = () -> {
            if (released.compareAndSet(false, true)) {
                budget.release(weight);
                if (response.getStatus() == HttpStatus.SWITCHING_PROTOCOLS_101) {
                    memory.close();
                } else {
                    memory.onIdle();
                }
            }
        };
        boolean handled = false;
        try {
            handled = super.handle(request, response, Callback.from(release, callback));
            return handled;
        } finally {
            if (!handled) {
                release.run();
            }
        }
    }
}
