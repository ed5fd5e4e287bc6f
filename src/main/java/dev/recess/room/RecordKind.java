package dev.recess.room;

import dev.recess.game.WordList;

/**
 * One kind of record in {@link RoomRecords}. A feature declares its own, so the room need not know them all.
 *
 * @param prefix a record's id is added to this to name its saved part, so it must never change
 */
public record RecordKind<T>(String prefix, Class<T> type) {

    /** The host's own lists, by id. */
    public static final RecordKind<WordList> WORD_LISTS = new RecordKind<>("list/", WordList.class);

    /** By {@link Member#person}. */
    public static final RecordKind<Progress> PROGRESS = new RecordKind<>("progress/", Progress.class);
}
