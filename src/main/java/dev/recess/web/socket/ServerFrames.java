package dev.recess.web.socket;

import dev.recess.base.ErrorCode;
import java.nio.charset.StandardCharsets;
import org.springframework.http.MediaType;
import org.springframework.messaging.simp.stomp.StompCommand;
import org.springframework.messaging.simp.stomp.StompEncoder;
import org.springframework.messaging.simp.stomp.StompHeaderAccessor;

/** The STOMP frames that the server sends, as the text of a WebSocket message. */
final class ServerFrames {

    private static final StompEncoder ENCODER = new StompEncoder();
    private static final byte[] NO_BODY = new byte[0];

    static final String HEARTBEAT = encode(StompHeaderAccessor.createForHeartbeat(), NO_BODY);

    private ServerFrames() {}

    static String connected(long heartbeatMillis, long now) {
        StompHeaderAccessor headers = StompHeaderAccessor.create(StompCommand.CONNECTED);
        headers.setVersion("1.2");
        headers.setHeartbeat(heartbeatMillis, 0);
        headers.setNativeHeader("server-time", String.valueOf(now));
        return encode(headers, NO_BODY);
    }

    static String message(String destination, String subscription, long id, byte[] json) {
        StompHeaderAccessor headers = StompHeaderAccessor.create(StompCommand.MESSAGE);
        headers.setNativeHeader(StompHeaderAccessor.STOMP_DESTINATION_HEADER, destination);
        headers.setNativeHeader(StompHeaderAccessor.STOMP_SUBSCRIPTION_HEADER, echoed(subscription));
        headers.setMessageId(String.valueOf(id));
        return withJson(headers, json);
    }

    static String receipt(String id) {
        StompHeaderAccessor headers = StompHeaderAccessor.create(StompCommand.RECEIPT);
        headers.setReceiptId(echoed(id));
        return encode(headers, NO_BODY);
    }

    static String error(ErrorCode code, byte[] json) {
        StompHeaderAccessor headers = StompHeaderAccessor.create(StompCommand.ERROR);
        headers.setMessage(code.id());
        return withJson(headers, json);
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
