package dev.recess.web.socket;

import dev.recess.base.Refusal;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.messaging.simp.stomp.StompCommand;
import org.springframework.messaging.simp.stomp.StompEncoder;
import org.springframework.messaging.simp.stomp.StompHeaderAccessor;

/** The STOMP frames that the server sends, as the text of a WebSocket message. */
final class ServerFrames {

    private static final StompEncoder ENCODER = new StompEncoder();
    private static final byte[] NO_BODY = new byte[0];
    private static final Pattern ESCAPE = Pattern.compile("\\\\.");

    static final String HEARTBEAT = encode(StompHeaderAccessor.createForHeartbeat(), NO_BODY);

    private ServerFrames() {}

    static String connected(StompVersion version, long heartbeatMillis, long now) {
        StompHeaderAccessor headers = StompHeaderAccessor.create(StompCommand.CONNECTED);
        headers.setVersion(version.number());
        headers.setHeartbeat(heartbeatMillis, 0);
        headers.setNativeHeader("server-time", String.valueOf(now));
        return encode(headers, NO_BODY);
    }

    static String message(StompVersion version, StompSubscription subscription, long id, byte[] json) {
        StompHeaderAccessor headers = StompHeaderAccessor.create(StompCommand.MESSAGE);
        headers.setNativeHeader(StompHeaderAccessor.STOMP_DESTINATION_HEADER, StompSubscription.DESTINATION);
        headers.setNativeHeader(StompHeaderAccessor.STOMP_SUBSCRIPTION_HEADER, echoed(subscription.id()));
        headers.setMessageId(String.valueOf(id));
        if (subscription.clientAcks()) {
            headers.setAck(String.valueOf(id));
        }
        return adapt(version, withJson(headers, json));
    }

    static String receipt(StompVersion version, String id) {
        StompHeaderAccessor headers = StompHeaderAccessor.create(StompCommand.RECEIPT);
        headers.setReceiptId(echoed(id));
        return adapt(version, encode(headers, NO_BODY));
    }

    static String error(StompVersion version, Refusal refusal, @Nullable String receipt, byte[] json) {
        StompHeaderAccessor headers = StompHeaderAccessor.create(StompCommand.ERROR);
        headers.setMessage(refusal.code().id());
        if (receipt != null) {
            headers.setReceiptId(echoed(receipt));
        }
        if (refusal.key().equals("refusal.stomp-version")) {
            headers.setVersion(StompVersion.ALL);
        }
        return adapt(version, withJson(headers, json));
    }

    /** Spring's encoder escapes a colon in a header, which STOMP 1.0 leaves as it is. */
    private static String adapt(StompVersion version, String frame) {
        if (version != StompVersion.V1_0) {
            return frame;
        }
        int body = frame.indexOf("\n\n");
        String head = ESCAPE.matcher(frame.substring(0, body))
                .replaceAll(escape -> escape.group().equals("\\c") ? ":" : "$0");
        return head + frame.substring(body);
    }

    /** STOMP has no escape for NUL, and a client would take one for the end of the frame. */
    private static String echoed(String value) {
        return value.replace("\0", "");
    }

    private static String withJson(StompHeaderAccessor headers, byte[] json) {
        headers.setNativeHeader(StompHeaderAccessor.STOMP_CONTENT_TYPE_HEADER, MediaType.APPLICATION_JSON_VALUE);
        return encode(headers, json);
    }

    private static String encode(StompHeaderAccessor headers, byte[] body) {
        return new String(ENCODER.encode(headers.getMessageHeaders(), body), StandardCharsets.UTF_8);
    }
}
