package dev.recess.room.saving;

/**
 * A piece of a room that is saved by itself.
 *
 * @param value an immutable record whose type depends on the name
 * @param stamp the random number of the write that saved it in a {@link SharedStore}, or 0
 */
public record Part(String name, long revision, Object value, int stamp) {

    public Part(String name, long revision, Object value) {
        this(name, revision, value, 0);
    }

    public Part withStamp(int next) {
        return new Part(name, revision, value, next);
    }
}
