package dev.recess.room.command;

import dev.recess.room.Room;
import java.util.function.Function;

/**
 * One row of the command table: something that a member can ask of a room, other than a move.
 *
 * @param type its name in the interface
 * @param effect gives the next room, or refuses by throwing
 */
public record Command(String type, boolean hostOnly, Function<CommandContext, Room> effect) {

    public static Command forHost(String type, Function<CommandContext, Room> effect) {
        return new Command(type, true, effect);
    }

    /** Not for a host who only stands in. */
    public static Command forOwner(String type, Function<CommandContext, Room> effect) {
        return forHost(type, command -> {
            command.room().requireOwner(command.by());
            return effect.apply(command);
        });
    }

    public static Command forAnyone(String type, Function<CommandContext, Room> effect) {
        return new Command(type, false, effect);
    }
}
