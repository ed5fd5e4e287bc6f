package dev.recess.friends;

import dev.recess.base.Maps;
import dev.recess.results.PlayedGame;
import dev.recess.room.Kind;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.activity.Activity;
import dev.recess.room.activity.FreePlay;
import dev.recess.room.command.Command;
import dev.recess.room.command.CommandContext;
import dev.recess.room.command.RoomType;
import dev.recess.room.command.TableCommands;
import dev.recess.room.tournament.TournamentPlay;
import dev.recess.room.view.Visibility;
import java.util.List;
import java.util.Optional;

/** Friends: everyone plays, and whoever is present stands in for a host who is away. */
public final class FriendsRoomType implements RoomType {

    /** Long enough for the host to reload, or to answer a message. */
    private static final long HOST_GRACE_MILLIS = 20_000;

    private static final Activity FREE_PLAY = new FreePlay();
    private static final Visibility VISIBILITY = new FriendsVisibility();

    @Override
    public Kind kind() {
        return Kind.FRIENDS;
    }

    @Override
    public Setup setup(long now) {
        return new Setup(null, null, /* typedNames= */ true, /* privateLink= */ false);
    }

    @Override
    public Activity activity(Room room) {
        return TournamentPlay.ifAny(room, FREE_PLAY);
    }

    @Override
    public List<Command> commands() {
        return List.of(Command.forHost("podium", FriendsRoomType::podium));
    }

    @Override
    public Room afterResult(Room room, Table table, Member member, PlayedGame game) {
        Integer seat = table.seatOf(member.id());
        Room counted =
                seat == null ? room : Evening.adding(room, member, table.round().feats(seat));
        return RoomType.super.afterResult(counted, table, member, game);
    }

    /** Ends every game, and shows everyone the evening's podium until the next deal. */
    private static Room podium(CommandContext command) {

        boolean shown = command.fields().flag("shown", true);
        return Evening.showing(shown ? TableCommands.stop(command) : command.room(), shown);
    }

    @Override
    public Visibility visibility() {
        return VISIBILITY;
    }

    /** Friends always have a host who is present, if anyone is. The owner gets the controls back on returning. */
    @Override
    public Members chooseHost(Room room, long now) {
        Members members = room.members();
        Member owner = members.find(members.owner());
        if (owner != null && !owner.away()) {
            return members.withHost(members.owner(), members.owner());
        }
        Member host = members.find(members.host());
        if (host == null || (host.awaySince() != null && now - host.awaySince() >= HOST_GRACE_MILLIS)) {
            Member last = host;
            host = members.first(member -> !member.away())
                    .or(() -> Optional.ofNullable(last))
                    .or(() -> members.people().findFirst())
                    .orElse(null);
        }
        return host == null ? members : members.withHost(owner == null ? host.id() : owner.id(), host.id());
    }

    /** Nothing is kept about a friend who has gone for good. */
    @Override
    public Room afterMembersChange(Room before, Room room) {
        // A deal seats members, so it comes by here, and takes the podium down.
        boolean playing = room.openTables().anyMatch(table -> !table.finished());
        return Evening.withoutLeavers(playing ? Evening.showing(room, false) : room)
                .changing(
                        RecordKind.PROGRESS,
                        all -> Maps.keeping(
                                all, (id, progress) -> room.members().findEvenIfRemoved(id) != null));
    }
}
