package dev.recess.room.live;

import dev.recess.room.Room;
import dev.recess.room.Table;

/** Recognises a store that has lost changes, as a replica may have when it takes over. */
final class Rewinds {

    private Rewinds() {}

    /** Whether what the store now has cannot have followed from this node's copy. */
    static boolean between(Room copy, Room stored) {
        return wentBack(copy.header().version(), stored.header().version(), copy.header(), stored.header())
                || stored.tables().values().stream().anyMatch(table -> {
                    Table was = copy.tables().get(table.id());
                    return was != null && wentBack(was.version(), table.version(), was, table);
                });
    }

    /** Another node may have made as many new changes as were lost, so an equal version proves nothing. */
    private static boolean wentBack(long versionBefore, long version, Object before, Object now) {
        return version < versionBefore || (version == versionBefore && !now.equals(before));
    }
}
