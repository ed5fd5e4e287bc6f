package dev.recess.room.saving;

/**
 * When a store will delete a room.
 *
 * @param retention the {@link Retention#label} that was saved with this time, or empty
 */
public record Expiry(String room, long at, String retention) {}
