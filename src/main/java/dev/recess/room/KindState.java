package dev.recess.room;

/** What one kind of room keeps in its header for itself, such as a class's lesson. Shared code never looks inside. */
public interface KindState {

    Kind kind();

    /** The latest time that this shows the room's clock to have reached. */
    long latestTime();

    /** The same state for a room's clock that is set forward by so much. */
    KindState shifted(long millis);
}
