package dev.recess.base;

/**
 * Saved data that is damaged, or that a newer version wrote. Every retry of every client meets it again, so it is logged
 * where it is found and nowhere else, and clients get its refusal.
 */
public final class UnreadableData extends IllegalStateException {

    private static final long serialVersionUID = 1;

    private final Refusal refusal;

    public UnreadableData(String message, Refusal refusal) {
        super(message);
        this.refusal = refusal;
    }

    public Refusal refusal() {
        return refusal;
    }
}
