package dev.recess.room.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.room.Member;
import dev.recess.room.Role;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.activity.Activity;
import dev.recess.room.seating.Dealer;
import dev.recess.room.slow.SlowWork;

/** One command, as one member sent it, with all that its effect may need. */
public record CommandContext(Room room, Member by, Fields fields, RoomSettings settings, SlowWork work, long now) {

    public boolean byHost() {
        return room.roleOf(by) == Role.HOST;
    }

    public RoomType type() {
        return settings.typeOf(room);
    }

    public Activity activity() {
        return type().activity(room);
    }

    public Dealer dealer() {
        return new Dealer(work, now);
    }

    /** The member that the {@code member} field names. */
    public Member member() {
        return room.members().require(fields.text("member"));
    }

    /** The table that the {@code table} field names, which must be the sender's own unless they are the host. */
    public Table table() {
        Table table = room.table(fields.text("table"));
        if (!byHost() && !table.id().equals(by.table())) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.not-your-table");
        }
        if (table.closed()) {
            throw new Refusal(ErrorCode.NO_SUCH_TABLE);
        }
        return table;
    }
}
