package dev.recess.room.saving;

/**
 * A piece of a room that is saved by itself.
 *
 * @param value an immutable record whose type depends on the name
 */
public record Part(String name, long revision, Object value) {}
