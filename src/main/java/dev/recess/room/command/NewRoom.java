package dev.recess.room.command;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.recess.room.Animal;
import dev.recess.room.Kind;
import org.jspecify.annotations.Nullable;

/** A request for a room. Each field is checked when it is read: see {@link dev.recess.base.Fields#as}. */
public interface NewRoom {

    @JsonProperty
    Kind kind();

    @JsonProperty
    @JsonPropertyDescription("The host's; by default their animal's")
    @Nullable
    String name();

    @JsonProperty
    @Nullable
    Animal animal();

    @JsonProperty
    @JsonPropertyDescription("Whether members may type a name; the default depends on the kind")
    @Nullable
    Boolean typedNames();
}
