package dev.recess.store.sqlite;

import dev.recess.room.saving.Change;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.Parts;
import dev.recess.room.saving.RoomStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;

/**
 * Copies a SQLite file's rooms into another store. A room that is there already is left alone, so an interrupted copy
 * can be run again.
 */
public final class RoomCopier {

    /** @param problems a sentence for each room that could not be copied */
    public record Summary(int copied, int alreadyThere, List<String> problems) {}

    private RoomCopier() {}

    public static Summary copy(SqliteStore from, RoomStore to, long now) {
        int copied = 0;
        int alreadyThere = 0;
        List<String> problems = new ArrayList<>();
        for (SqliteStore.Entry entry : from.entries(now).join()) {
            try {
                List<Part> parts = from.load(entry.room(), now).join();
                if (to.save(new Change(
                                entry.room(),
                                entry.code(),
                                entry.expiresAt(),
                                entry.retention(),
                                Map.of(Parts.HEADER, 0L),
                                parts,
                                List.of()))
                        .join()) {
                    copied++;
                } else if (to.load(entry.room(), Long.MIN_VALUE).join().isEmpty()) {
                    problems.add("Room " + entry.room()
                            + " was not copied: another room has its code. Give it a new code and copy again.");
                } else {
                    alreadyThere++;
                }
            } catch (CompletionException failure) {
                problems.add("Room " + entry.room() + " was not copied: " + failure.getMessage());
            }
        }
        return new Summary(copied, alreadyThere, List.copyOf(problems));
    }
}
