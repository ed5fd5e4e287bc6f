package dev.recess.base;

import org.jspecify.annotations.Nullable;

/**
 * Saved data that is damaged, or that a newer version wrote. Every retry of every client meets it again, so it is logged
 * where it is found and nowhere else, and clients get its refusal.
 */
public final class UnreadableData extends IllegalStateException {

    private static final long serialVersionUID = 1;

    private final boolean damaged;
    private final @Nullable String deletable;

    /** @param damaged false if a newer version could read it */
    public UnreadableData(String message, boolean damaged) {
        this(message, damaged, null);
    }

    private UnreadableData(@Nullable String message, boolean damaged, @Nullable String deletable) {
        super(message);
        this.damaged = damaged;
        this.deletable = deletable;
    }

    /** The same failure, whose refusal tells the host which room they can delete. */
    public UnreadableData forHostOf(String room) {
        return new UnreadableData(getMessage(), damaged, room);
    }

    public static boolean isDamage(Throwable failure) {
        return Futures.cause(failure) instanceof UnreadableData unreadable && unreadable.damaged;
    }

    public Refusal refusal() {
        Refusal refusal = damaged
                ? new Refusal(ErrorCode.UNAVAILABLE, "refusal.damaged-room").with("reason", "damaged")
                : new Refusal(ErrorCode.UNAVAILABLE, "refusal.newer-version").with("reason", "newer-version");
        return deletable == null ? refusal : refusal.with("deletable", deletable);
    }
}
