package dev.recess.store;

/** Saved data that only a newer version could have written. The message says what it has, and quotes no player. */
final class NewerData extends RuntimeException {

    private static final long serialVersionUID = 1;

    NewerData(String what) {
        super(what);
    }
}
