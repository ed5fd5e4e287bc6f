package dev.recess.web.jetty;

import dev.recess.web.memory.Weights;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** Weighs a request while its body arrives, and counts it as unfinished input whenever the client is waited for. */
final class ArrivingRequest extends Request.Wrapper {

    /** The network buffer that the last piece of the body is in. */
    private static final int BUFFER = 8_192;

    private final ConnectionMemory memory;
    private final long head;
    private long received;
    private long parsed;
    private volatile boolean arrived;

    ArrivingRequest(Request request) {
        super(request);
        head = Weights.head(request);
        memory = ConnectionMemory.of(request);
        memory.onHead(request);
    }

    @Override
    public Content.@Nullable Chunk read() {
        Content.Chunk chunk = super.read();
        if (chunk != null && !arrived && chunk.hasRemaining()) {
            received += chunk.remaining() + Weights.PIECE;
            parsed += Weights.json(chunk.getByteBuffer());
        }
        return chunk;
    }

    @Override
    public void demand(Runnable onContent) {
        if (!arrived) {
            memory.input().hold(head + BUFFER + received);
        }
        super.demand(onContent);
    }

    /**
     * Ends the counting, and gives the weight of the headers and the parsed body.
     *
     * @param largestJson a longer body is an upload, which is parsed within a budget of its own
     */
    long arrive(long largestJson) {
        arrived = true;
        memory.onArrived();
        return head + received + (getLength() > largestJson ? 0 : parsed);
    }
}
