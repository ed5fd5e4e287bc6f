package dev.recess.room.command;

import dev.recess.room.Kind;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** The kinds of room that this server has, and the commands of them all. */
public final class RoomTypes {

    private final Map<Kind, RoomType> byKind = new EnumMap<>(Kind.class);
    private final Map<String, Command> commands = new LinkedHashMap<>();

    public RoomTypes(RoomType... types) {
        Commands.SHARED.forEach(this::add);
        for (RoomType type : types) {
            byKind.put(type.kind(), type);
            type.commands().forEach(this::add);
        }
    }

    public RoomType of(Kind kind) {
        return Objects.requireNonNull(byKind.get(kind));
    }

    /** By their {@code type}. */
    public Map<String, Command> commands() {
        return Collections.unmodifiableMap(commands);
    }

    private void add(Command command) {
        if (commands.put(command.type(), command) != null) {
            throw new IllegalArgumentException("Two commands are called " + command.type());
        }
    }
}
