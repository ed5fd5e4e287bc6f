package dev.recess.room.command;

import dev.recess.base.Secrets;
import dev.recess.game.Games;
import dev.recess.room.Member;
import dev.recess.room.Names;
import dev.recess.room.Room;
import dev.recess.room.saving.Retention;
import dev.recess.room.view.Viewer;
import java.time.Duration;

/**
 * What every room on this server has in common.
 *
 * @param botDelay a bot's pause before it moves
 */
public record RoomSettings(
        Games games,
        RoomTypes types,
        Names names,
        Secrets secrets,
        Duration botDelay,
        Retention retention,
        int mostRooms,
        int mostMembers,
        int mostSockets) {

    public RoomType typeOf(Room room) {
        return types.of(room.kind());
    }

    public Viewer viewer(Room room, Member member) {
        return new Viewer(room, member, typeOf(room).visibility());
    }
}
