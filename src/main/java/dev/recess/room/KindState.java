package dev.recess.room;

/** What one kind of room keeps in its header for itself, such as a class's lesson. Shared code never looks inside. */
public interface KindState {

    Kind kind();
}
