package dev.recess.room.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Named;
import dev.recess.base.Refusal;
import dev.recess.classroom.LessonCommands;
import dev.recess.room.Header;
import dev.recess.room.Member;
import dev.recess.room.RecentIds;
import dev.recess.room.Role;
import dev.recess.room.Room;
import dev.recess.room.Switch;
import java.util.function.Function;

/** Every command, with who may give it. */
public enum Command implements Named {
    START(Who.HOST, TableCommands::start),
    AGAIN(Who.ANYONE, TableCommands::again),
    END(Who.ANYONE, TableCommands::end),
    STOP(Who.HOST, command -> TableCommands.stop(command.room(), command.now())),
    SWAP(Who.HOST, TableCommands::swap),
    PLAY_FOR(Who.HOST, TableCommands::playFor),
    WATCH(Who.ANYONE, TableCommands::watch),
    REACT(Who.ANYONE, TableCommands::react),

    PAUSE(Who.HOST, command -> command.room().with(Switch.PAUSED, true)),
    RESUME(Who.HOST, command -> command.room().with(Switch.PAUSED, false)),
    LOCK(Who.HOST, command -> command.room().with(Switch.LOCKED, true)),
    UNLOCK(Who.HOST, command -> command.room().with(Switch.LOCKED, false)),
    NEW_CODE(Who.HOST, Command::newCode),
    SETTINGS(Who.HOST, Command::settings),

    REMOVE(Who.HOST, MemberCommands::remove),
    RESTORE(Who.HOST, MemberCommands::restore),
    CLEAR(Who.HOST, MemberCommands::clear),
    RENAME(Who.ANYONE, MemberCommands::rename),
    HOST(Who.HOST, MemberCommands::handOver),
    LEAVE(Who.ANYONE, MemberCommands::leave),

    LAST_ROUND(Who.HOST, LessonCommands::lastRound),
    END_AT(Who.HOST, LessonCommands::endAt),
    END_LESSON(Who.HOST, command -> LessonCommands.end(command.room(), command.now())),
    OPEN_LESSON(Who.HOST, LessonCommands::open),
    ROSTER(Who.HOST, LessonCommands::roster),
    SHOW_ROSTER(Who.HOST, LessonCommands::showRoster),
    FORGET(Who.HOST, LessonCommands::forget);

    private enum Who {
        HOST,
        ANYONE
    }

    private final Who who;

    @SuppressWarnings("ImmutableEnumChecker") // Only static functions are passed in.
    private final Function<CommandContext, Room> effect;

    Command(Who who, Function<CommandContext, Room> effect) {
        this.who = who;
        this.effect = effect;
    }

    /** The room after a command, or the same room if that command has been accepted before. */
    public static Room carryOut(Room room, Member by, Fields fields, RoomSettings settings, long now) {
        String id = RecentIds.read(fields);
        if (by.commands().contains(id)) {
            return room;
        }
        Command command = fields.choice("type", Command.class);
        if (by.display() || (command.who == Who.HOST && room.roleOf(by) != Role.HOST)) {
            throw new Refusal(ErrorCode.FORBIDDEN);
        }
        Member sender = by.acknowledging(id);
        return command.effect.apply(new CommandContext(room.with(sender), sender, fields, settings, now));
    }

    private static Room newCode(CommandContext command) {
        return command.room()
                .with(command.room()
                        .header()
                        .withCode(command.settings().secrets().code()));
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
