package dev.recess.game;

/**
 * A list of past events in a game's view, which a partial view cuts down to its new items.
 *
 * @param field the list's name in the view; its items are oldest first
 * @param countField the name of the number that says how many events the round has had
 * @param kept how many of the latest events a whole view holds
 */
public record EventList(String field, String countField, int kept) {}
