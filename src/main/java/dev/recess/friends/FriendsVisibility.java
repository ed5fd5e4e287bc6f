package dev.recess.friends;

import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.view.RoomView;
import dev.recess.room.view.Visibility;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every friend sees the whole room, and one without a seat watches its oldest table. */
final class FriendsVisibility implements Visibility {

    @Override
    public boolean ownTableOnly(Room room, Member member) {
        return false;
    }

    @Override
    public RoomView.@Nullable PodiumRow podium(Room room) {
        List<RoomView.Award> awards = Evening.awards(room);
        return awards == null ? null : new RoomView.PodiumRow(awards);
    }

    @Override
    public @Nullable String defaultTable(Room room) {
        return room.openTables().findFirst().map(Table::id).orElse(null);
    }
}
