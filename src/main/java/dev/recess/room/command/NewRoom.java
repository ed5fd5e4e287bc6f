package dev.recess.room.command;

import dev.recess.base.Fields;
import dev.recess.room.Animal;
import dev.recess.room.Kind;
import org.jspecify.annotations.Nullable;

/**
 * A request for a room.
 *
 * @param name the host's; by default their animal's
 * @param typedNames whether members may type a name; the default depends on the kind
 */
public record NewRoom(
        Kind kind,
        @Nullable String name,
        @Nullable Animal animal,
        @Nullable Boolean typedNames) {

    public static NewRoom read(Fields fields) {
        return new NewRoom(
                fields.choice("kind", Kind.class),
                fields.optionalText("name"),
                fields.has("animal") ? fields.choice("animal", Animal.class) : null,
                fields.has("typedNames") ? fields.flag("typedNames", false) : null);
    }
}
