package dev.recess.base;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A "no" with a stable code and a message for people. State is immutable, so throwing one changes nothing. It is an
 * answer rather than a fault, and has no stack trace.
 */
public final class Refusal extends RuntimeException {

    private static final long serialVersionUID = 1;

    private final ErrorCode code;
    private final String key;
    private final transient List<Object> arguments;
    private final transient Map<String, Object> extras;

    /** Refuses with the code's general sentence. */
    public Refusal(ErrorCode code) {
        this(code, "refusal." + code.id());
    }

    /** Refuses with the sentence that the message bundle has under {@code key}. */
    public Refusal(ErrorCode code, String key, Object... arguments) {
        this(code, key, List.of(arguments), Map.of());
    }

    private Refusal(ErrorCode code, String key, List<Object> arguments, Map<String, Object> extras) {
        // The arguments may hold a name or a word, so they stay out of what a log would print.
        super(key, null, false, false);
        this.code = code;
        this.key = key;
        this.arguments = arguments;
        this.extras = extras;
    }

    /** Adds a field to the refusal's JSON, for a client that can offer a way round it. */
    public Refusal with(String field, Object value) {
        Map<String, Object> more = new HashMap<>(extras);
        more.put(field, value);
        return new Refusal(code, key, arguments, Map.copyOf(more));
    }

    public ErrorCode code() {
        return code;
    }

    public String key() {
        return key;
    }

    public List<Object> arguments() {
        return arguments;
    }

    public Map<String, Object> extras() {
        return extras;
    }
}
