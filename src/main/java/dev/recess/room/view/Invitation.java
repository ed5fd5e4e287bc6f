package dev.recess.room.view;

import dev.recess.room.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the join page needs.
 *
 * @param betweenLessons why it is locked, if the host has not locked it
 * @param animals those that are still free
 * @param roster the unclaimed names, or null unless the teacher is showing them
 * @param game one that is being played, so that the page can fetch it while the guest chooses a name
 */
public record Invitation(
        String room,
        Kind kind,
        boolean locked,
        boolean betweenLessons,
        boolean typedNames,
        List<Choice> animals,
        @Nullable List<Pupil> roster,
        @Nullable String game) {

    public record Choice(String id, String name, String avatar) {}

    public record Pupil(String id, String name, String animal, String avatar) {}
}
