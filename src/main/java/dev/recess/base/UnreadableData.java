package dev.recess.base;

/**
 * Saved data that is damaged, or that a newer version wrote. Every retry of every client meets it again, so it is logged
 * where it is found and nowhere else, and clients get its refusal.
 */
public final class UnreadableData extends IllegalStateException {

    private static final long serialVersionUID = 1;

    private final boolean damaged;

    /** @param damaged false if a newer version could read it */
    public UnreadableData(String message, boolean damaged) {
        super(message);
        this.damaged = damaged;
    }

    public static boolean isDamage(Throwable failure) {
        return Futures.cause(failure) instanceof UnreadableData unreadable && unreadable.damaged;
    }

    public Refusal refusal() {
        return damaged
                ? new Refusal(ErrorCode.UNAVAILABLE, "refusal.damaged-room").with("reason", "damaged")
                : new Refusal(ErrorCode.UNAVAILABLE, "refusal.newer-version").with("reason", "newer-version");
    }
}
