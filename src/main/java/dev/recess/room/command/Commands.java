package dev.recess.room.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.room.Header;
import dev.recess.room.Member;
import dev.recess.room.RecentIds;
import dev.recess.room.Role;
import dev.recess.room.Room;
import dev.recess.room.Switch;
import dev.recess.room.slow.SlowWork;
import java.util.List;

/** The commands of every room, and the checks that all commands share. A {@link RoomType} adds its own. */
public final class Commands {

    static final List<Command> SHARED = List.of(
            Command.forHost("start", TableCommands::start),
            Command.forAnyone("again", TableCommands::again),
            Command.forAnyone("ready", TableCommands::ready),
            Command.forAnyone("end", TableCommands::end),
            Command.forHost("stop", TableCommands::stop),
            Command.forHost("swap", TableCommands::swap),
            Command.forHost("play-for", TableCommands::playFor),
            Command.forAnyone("hold", TableCommands::hold),
            Command.forAnyone("watch", TableCommands::watch),
            Command.forAnyone("react", TableCommands::react),
            Command.forHost("pause", command -> command.room().with(Switch.PAUSED, true)),
            Command.forHost("resume", command -> command.room().with(Switch.PAUSED, false)),
            Command.forOwner("lock", command -> command.room().with(Switch.LOCKED, true)),
            Command.forOwner("unlock", command -> command.room().with(Switch.LOCKED, false)),
            Command.forOwner("new-code", Commands::newCode),
            Command.forOwner("settings", Commands::settings),
            Command.forOwner("remove", MemberCommands::remove),
            Command.forOwner("restore", MemberCommands::restore),
            Command.forOwner("clear", MemberCommands::clear),
            Command.forAnyone("rename", MemberCommands::rename),
            Command.forOwner("host", MemberCommands::handOver),
            Command.forAnyone("leave", MemberCommands::leave));

    private Commands() {}

    /** The room after a command, or the same room if a command with that id has been accepted before. */
    public static Room execute(Room room, Member by, Fields fields, RoomSettings settings, SlowWork work, long now) {
        String id = RecentIds.read(fields);
        if (by.commands().contains(id)) {
            return room;
        }
        Command command = fields.choice("type", settings.types().commands());
        if (by.display() || (command.hostOnly() && room.roleOf(by) != Role.HOST)) {
            throw new Refusal(ErrorCode.FORBIDDEN);
        }
        Member sender = by.acknowledging(id);
        return command.effect().apply(new CommandContext(room.with(sender), sender, fields, settings, work, now));
    }

    private static Room newCode(CommandContext command) {
        Room room = command.room();
        return room.with(room.header().withCode(command.settings().secrets().code()));
    }

    private static Room settings(CommandContext command) {
        Header header = command.room().header();
        Fields fields = command.fields();
        return command.room()
                .with(Switch.TYPED_NAMES, fields.flag("typedNames", header.on(Switch.TYPED_NAMES)))
                .with(Switch.REACTIONS, fields.flag("reactions", header.on(Switch.REACTIONS)))
                .with(Switch.PRE_READER, fields.flag("preReader", header.on(Switch.PRE_READER)));
    }
}
