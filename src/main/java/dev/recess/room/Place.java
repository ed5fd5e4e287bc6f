package dev.recess.room;

import org.jspecify.annotations.Nullable;

/**
 * Where a member is in the room.
 *
 * @param table where they have a seat
 * @param watching the table that they chose to watch
 * @param sittingOut the host left them out, so they are no latecomer
 */
public record Place(@Nullable String table, @Nullable String watching, boolean sittingOut) {

    public static final Place LOBBY = new Place(null, null, false);
    public static final Place SITTING_OUT = new Place(null, null, true);

    public static Place at(String table) {
        return new Place(table, null, false);
    }
}
