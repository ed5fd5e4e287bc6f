package dev.recess.web.socket;

import dev.recess.base.ErrorCode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.messaging.Message;
import org.springframework.messaging.simp.stomp.StompCommand;
import org.springframework.messaging.simp.stomp.StompHeaderAccessor;

/** A STOMP frame from a client, and the text of those that the server sends. */
record Frame(@Nullable StompCommand command, StompHeaderAccessor headers, Message<byte[]> message) {

    static final String HEARTBEAT = "\n";

    /** A heartbeat has no command. */
    static Frame of(Message<byte[]> message) {
        StompHeaderAccessor headers =
                Objects.requireNonNull(StompHeaderAccessor.getAccessor(message, StompHeaderAccessor.class));
        return new Frame(headers.getCommand(), headers, message);
    }

    byte[] body() {
        return message.getPayload();
    }

    /** STOMP's own names are in lower case, but clients spell the ones that come from HTTP in either. */
    @Nullable
    String header(String name) {
        String exact = headers.getFirstNativeHeader(name);
        return exact != null
                ? exact
                : headers.toNativeHeaderMap().entrySet().stream()
                        .filter(header -> header.getKey().equalsIgnoreCase(name))
                        .map(header -> header.getValue().get(0))
                        .findFirst()
                        .orElse(null);
    }

    static String connected(long heartbeatMillis, long now) {
        return "CONNECTED\nversion:1.2\nheart-beat:" + heartbeatMillis + ",0\nserver-time:" + now + "\n\n\0";
    }

    /** JSON never holds a raw NUL, so the body needs no length. */
    static String message(String destination, String subscription, long id, String json) {
        return "MESSAGE\ndestination:" + destination + "\nsubscription:" + escaped(subscription) + "\nmessage-id:" + id
                + "\ncontent-type:application/json\n\n" + json + "\0";
    }

    static String receipt(String id) {
        return "RECEIPT\nreceipt-id:" + escaped(id) + "\n\n\0";
    }

    static String error(ErrorCode code, String json) {
        return "ERROR\nmessage:" + code.id() + "\ncontent-type:application/json\n\n" + json + "\0";
    }

    private static String escaped(String value) {
        return value.replace("\\", "\\\\")
                .replace("\n", "\\n")
                .replace("\r", "\\r")
                .replace(":", "\\c")
                .replace("\0", "");
    }
}
