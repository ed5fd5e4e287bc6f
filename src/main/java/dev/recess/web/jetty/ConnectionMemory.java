package dev.recess.web.jetty;

import dev.recess.web.memory.Budget;
import dev.recess.web.memory.Budgets;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpParser;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.io.ssl.SslConnection;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.internal.HttpConnection;

/** What one HTTP connection holds of each budget. Eviction from any of them closes it. */
final class ConnectionMemory {

    private static final int IDLE_WEIGHT = 4_500;

    /** A parsed header of one letter takes this many times its bytes. */
    private static final int WEIGHT_PER_HEADER_BYTE = 24;

    private final Budget.Holder idle;
    private final Budget.Holder input;
    private final Budget.Holder output;
    private volatile int longestText;

    /** An end point that has one. */
    interface Owner {
        ConnectionMemory memory();
    }

    ConnectionMemory(Budgets budgets, EndPoint end) {
        idle = budgets.connections().holder(end::close);
        input = budgets.unfinishedInput().holder(end::close);
        output = budgets.unsentOutput().holder(end::close);
    }

    static ConnectionMemory of(Request request) {
        EndPoint end = request.getConnectionMetaData().getConnection().getEndPoint();
        while (end instanceof EndPoint.Wrapper encrypted) {
            end = encrypted.unwrap();
        }
        return ((Owner) end).memory();
    }

    Budget.Holder input() {
        return input;
    }

    Budget.Holder output() {
        return output;
    }

    long weight() {
        return IDLE_WEIGHT + 2L * longestText;
    }

    /** Until its next request has arrived, the connection gives way to newer ones. */
    void onIdle() {
        idle.hold(weight());
    }

    /** Counts the headers that Jetty has parsed so far, when it has to wait for the rest. */
    void onWaitingForInput(Connection outer) {
        Connection connection =
                outer instanceof SslConnection tls ? tls.getSslEndPoint().getConnection() : outer;
        if (connection instanceof HttpConnection http) {
            HttpParser parser = http.getParser();
            if (parser.inHeaderState() && !parser.isStart()) {
                input.hold((long) WEIGHT_PER_HEADER_BYTE * parser.getHeaderLength());
            }
        }
    }

    /** Jetty's parser keeps buffers as long as the longest header and path that it has seen. */
    void onHead(Request request) {
        int longest = request.getHttpURI().asString().length();
        for (HttpField header : request.getHeaders()) {
            longest = Math.max(
                    longest, header.getName().length() + header.getValue().length());
        }
        longestText = Math.max(longestText, longest);
    }

    /** From here on the request's weight is reserved, since closing the connection would not free it. */
    void onArrived() {
        input.hold(0);
        idle.hold(0);
    }

    /** The connection has closed, or has become a WebSocket, which counts for itself. */
    void close() {
        idle.close();
        input.close();
        output.close();
    }
}
