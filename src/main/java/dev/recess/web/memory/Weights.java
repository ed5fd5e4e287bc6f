package dev.recess.web.memory;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.server.Request;
import org.springframework.util.StringUtils;

/** Estimates of the heap that a client's input takes. Many tiny fields take far more than their bytes. */
public final class Weights {

    /** The objects around one piece of input or output, such as a buffer, a callback and a queue's node. */
    public static final int PIECE = 128;

    /** An object, array, key or value, with its place in its parent. */
    private static final int JSON_NODE = 64;

    private Weights() {}

    /** A header or a query parameter, whose name and value have this many characters together. */
    public static long field(int characters) {
        return PIECE + 2L * characters;
    }

    /** A request's path, query and headers. */
    public static long head(Request request) {
        String target = Objects.requireNonNullElse(request.getHttpURI().getPathQuery(), "");
        // The target is kept in several forms, and each parameter is parsed into a list.
        long weight = 2 * (field(target.length()) + (long) PIECE * StringUtils.countOccurrencesOf(target, "&"));
        for (HttpField header : request.getHeaders()) {
            weight += field(header.getName().length() + header.getValue().length());
        }
        return weight;
    }

    /** JSON, or a piece of it, together with its parsed form. */
    public static long json(ByteBuffer bytes) {
        long weight = 3L * bytes.remaining();
        for (int index = bytes.position(); index < bytes.limit(); index++) {
            byte next = bytes.get(index);
            if (next == '{' || next == '[' || next == ',' || next == ':') {
                weight += JSON_NODE;
            }
        }
        return weight;
    }
}
