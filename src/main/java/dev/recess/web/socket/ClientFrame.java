package dev.recess.web.socket;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.messaging.Message;
import org.springframework.messaging.simp.stomp.StompCommand;
import org.springframework.messaging.simp.stomp.StompHeaderAccessor;

/** A STOMP frame from a client. */
record ClientFrame(@Nullable StompCommand command, StompHeaderAccessor headers, Message<byte[]> message) {

    /** A heartbeat has no command. */
    static ClientFrame of(Message<byte[]> message) {
        StompHeaderAccessor headers =
                Objects.requireNonNull(StompHeaderAccessor.getAccessor(message, StompHeaderAccessor.class));
        return new ClientFrame(headers.getCommand(), headers, message);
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
}
