package dev.recess.web.socket;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.web.memory.Weights;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.messaging.simp.stomp.StompCommand;
import org.springframework.messaging.simp.stomp.StompHeaderAccessor;

/** A STOMP frame from a client, with only the headers that the server reads. */
@SuppressWarnings("ArrayRecordComponent")
record ClientFrame(StompCommand command, Map<String, String> headers, byte[] body) {

    private static final Set<String> READ = Set.of(
            "destination",
            "id",
            "receipt",
            "ack",
            "transaction",
            "accept-version",
            "authorization",
            "accept-language",
            "heart-beat",
            "partial");

    private static final String COMMANDS = "/app/commands";
    private static final Pattern MOVES = Pattern.compile("/app/tables/([^/]+)/moves");

    /** STOMP's own names are in lower case, but clients spell the ones that come from HTTP in either. */
    static ClientFrame of(StompCommand command, StompHeaderAccessor all, byte[] body) {
        Map<String, String> headers = new HashMap<>(4);
        all.toNativeHeaderMap().forEach((spelling, values) -> {
            String name = spelling.toLowerCase(Locale.ROOT);
            if (READ.contains(name) && (name.equals(spelling) || !headers.containsKey(name))) {
                headers.put(name, values.get(0));
            }
        });
        return new ClientFrame(command, headers, body);
    }

    /** @param name in lower case */
    @Nullable
    String header(String name) {
        return headers.get(name);
    }

    /** The name of the transaction that it belongs to, or null. */
    @Nullable
    String transaction() {
        String name = headers.get("transaction");
        return name == null || name.isEmpty() ? null : name;
    }

    /**
     * The table that a SEND is for, or null if it is a command.
     *
     * @throws Refusal for any other destination
     */
    @Nullable
    String table() {
        String destination = headers.getOrDefault("destination", "");
        Matcher moves = MOVES.matcher(destination);
        if (moves.matches()) {
            return moves.group(1);
        }
        if (!destination.equals(COMMANDS)) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.destination");
        }
        return null;
    }

    /** About its length on the wire. */
    int size() {
        int size = body.length;
        for (String value : headers.values()) {
            size += value.length();
        }
        return size;
    }

    /** Its heap while it waits to be answered. */
    long weight() {
        return 2 * Weights.PIECE + Weights.field(size() - body.length) + Weights.json(ByteBuffer.wrap(body));
    }
}
