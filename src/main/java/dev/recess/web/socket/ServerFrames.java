package dev.recess.web.socket;

import dev.recess.base.Refusal;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * The STOMP frames that the server sends, as the text of a WebSocket message. Spring's encoder knows only the escapes
 * of 1.2, and its maps of headers would be a seventh of all that a move allocates.
 */
final class ServerFrames {

    static final String HEARTBEAT = "\n";

    private ServerFrames() {}

    static String connected(StompVersion version, long heartbeatMillis, long now) {
        return "CONNECTED\nversion:%s\nheart-beat:%s,0\nserver-time:%s\n\n\0"
                .formatted(version.number(), heartbeatMillis, now);
    }

    static String message(StompVersion version, StompSubscription subscription, long id, byte[] json) {
        return "MESSAGE\ndestination:" + StompSubscription.DESTINATION
                + "\nsubscription:" + escaped(version, subscription.id())
                + "\nmessage-id:" + id
                + (subscription.clientAcks() ? "\nack:" + id : "")
                + "\ncontent-type:application/json\ncontent-length:" + json.length
                + "\n\n" + new String(json, StandardCharsets.UTF_8) + "\0";
    }

    static String receipt(StompVersion version, String id) {
        return "RECEIPT\nreceipt-id:" + escaped(version, id) + "\n\n\0";
    }

    static String error(StompVersion version, Refusal refusal, @Nullable String receipt, byte[] json) {
        return "ERROR\nmessage:" + refusal.code().id()
                + (receipt == null ? "" : "\nreceipt-id:" + escaped(version, receipt))
                + (refusal.key().equals("refusal.stomp-version") ? "\nversion:" + StompVersion.ALL : "")
                + "\ncontent-type:application/json\ncontent-length:" + json.length
                + "\n\n" + new String(json, StandardCharsets.UTF_8) + "\0";
    }

    /** A client's own text. STOMP 1.0 leaves a colon as it is. No version has an escape for NUL, which ends a frame. */
    private static String escaped(StompVersion version, String value) {
        String line = value.replace("\0", "")
                .replace("\\", "\\\\")
                .replace("\n", "\\n")
                .replace("\r", "\\r");
        return version == StompVersion.V1_0 ? line : line.replace(":", "\\c");
    }
}
