package dev.recess.web.socket;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The versions of STOMP that the server speaks, oldest first. */
enum StompVersion {
    V1_0("1.0", "v10.stomp"),
    V1_1("1.1", "v11.stomp"),
    V1_2("1.2", "v12.stomp");

    /** For the {@code version} header of the ERROR that ends a failed negotiation. */
    static final String ALL = Arrays.stream(values()).map(StompVersion::number).collect(Collectors.joining(","));

    private static final List<StompVersion> NEWEST_FIRST = List.of(V1_2, V1_1, V1_0);

    private final String number;
    private final String subprotocol;

    StompVersion(String number, String subprotocol) {
        this.number = number;
        this.subprotocol = subprotocol;
    }

    /**
     * The newest version in an {@code accept-version} header, or null if the server speaks none of them. Without the
     * header the specification assumes 1.0, but such clients have always been told 1.2, and a 1.0 client does not look.
     */
    static @Nullable StompVersion negotiate(@Nullable String accepted) {
        if (accepted == null || accepted.isBlank()) {
            return V1_2;
        }
        List<String> offered =
                Arrays.stream(accepted.split(",")).map(String::strip).toList();
        return NEWEST_FIRST.stream()
                .filter(version -> offered.contains(version.number))
                .findFirst()
                .orElse(null);
    }

    /** The newest of the WebSocket subprotocols that a handshake offers, or null if it offers none of STOMP's. */
    static @Nullable String subprotocol(List<String> offered) {
        return NEWEST_FIRST.stream()
                .flatMap(version -> offered.stream().filter(version.subprotocol::equalsIgnoreCase))
                .findFirst()
                .orElse(null);
    }

    String number() {
        return number;
    }
}
