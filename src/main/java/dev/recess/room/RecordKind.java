package dev.recess.room;

/**
 * One kind of hot record in {@link RoomRecords}: all of them are in memory while their room is. A feature declares its
 * own kinds, so the room need not know them all.
 *
 * @param prefix a record's id is added to this to name its saved part, so it must never change
 */
public record RecordKind<T>(String prefix, Class<T> type) {

    /** By {@link Member#person}. */
    public static final RecordKind<Progress> PROGRESS = new RecordKind<>("progress/", Progress.class);
}
