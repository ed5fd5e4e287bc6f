package dev.recess.web.api.request;

/** The optional header that is to any other write what {@code id} is to a command. */
public final class IdempotencyKey {

    public static final String HEADER = "Idempotency-Key";

    private IdempotencyKey() {}
}
