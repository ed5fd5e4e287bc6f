package dev.recess.room.command;

import dev.recess.base.Fields;
import dev.recess.room.Animal;
import org.jspecify.annotations.Nullable;

/**
 * A request to join a room. With none of its fields, the newcomer is a random animal.
 *
 * @param id an idempotency key: for a minute, the same one gives the same member
 * @param pupil the id of a name on the roster
 * @param seatCode takes over an existing member instead
 */
public record JoinRequest(
        @Nullable String id,
        @Nullable String name,
        @Nullable Animal animal,
        @Nullable String pupil,
        @Nullable String seatCode) {

    public static JoinRequest read(Fields fields) {
        return new JoinRequest(
                fields.optionalText("id"),
                fields.optionalText("name"),
                fields.has("animal") ? fields.choice("animal", Animal.class) : null,
                fields.optionalText("pupil"),
                fields.optionalText("seatCode"));
    }

    /** Neither the idempotency key nor the seat code may reach a log: each admits whoever has it. */
    @Override
    public String toString() {
        return "JoinRequest";
    }
}
