package dev.recess.room.command;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.recess.room.Animal;
import org.jspecify.annotations.Nullable;

/** A request to join a room. With none of its fields, the newcomer is a random animal. */
public interface JoinRequest {

    @JsonProperty
    @JsonPropertyDescription(
            "An unguessable idempotency key of 1 to 64 characters. For a minute, it gives the same member.")
    @Nullable
    String id();

    @JsonProperty
    @Nullable
    String name();

    @JsonProperty
    @Nullable
    Animal animal();

    @JsonProperty
    @JsonPropertyDescription("An id from the invitation's roster")
    @Nullable
    String pupil();

    @JsonProperty
    @JsonPropertyDescription("Takes over an existing member instead")
    @Nullable
    String seatCode();

    @JsonProperty
    @JsonPropertyDescription("This device's token from before a removal, so that an undo makes the two members one")
    @Nullable
    String previousToken();
}
