package dev.recess.room.command;

import dev.recess.room.ColdKind;
import dev.recess.room.Kind;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The kinds of room that this server has, and the commands of them all. */
public final class RoomTypes {

    private final Map<Kind, RoomType> byKind = new EnumMap<>(Kind.class);
    private final Map<String, Command> commands = new LinkedHashMap<>();

    private final List<String> coldPrefixes;

    public RoomTypes(RoomType... types) {
        coldPrefixes = Stream.concat(
                        Stream.of(ColdKind.WORD_LISTS), Arrays.stream(types).flatMap(type -> type.coldKinds().stream()))
                .map(ColdKind::prefix)
                .toList();
        Commands.SHARED.forEach(this::add);
        for (RoomType type : types) {
            byKind.put(type.kind(), type);
            type.commands().forEach(command -> add(onlyIn(type.kind(), command)));
        }
    }

    public RoomType of(Kind kind) {
        return Objects.requireNonNull(byKind.get(kind));
    }

    /** By their {@code type}. */
    public Map<String, Command> commands() {
        return Collections.unmodifiableMap(commands);
    }

    /** Of the parts that are not loaded with their room. */
    public List<String> coldPrefixes() {
        return coldPrefixes;
    }

    /** In any other kind of room the command is known, and is refused with a sentence that says where it belongs. */
    private static Command onlyIn(Kind kind, Command command) {
        return new Command(command.type(), command.hostOnly(), context -> {
            kind.require(context.room());
            return command.effect().apply(context);
        });
    }

    private void add(Command command) {
        if (commands.put(command.type(), command) != null) {
            throw new IllegalArgumentException("Two commands are called " + command.type());
        }
    }
}
