package dev.recess.room.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.results.PlayedGame;
import dev.recess.room.Animal;
import dev.recess.room.ColdKind;
import dev.recess.room.Kind;
import dev.recess.room.KindState;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.activity.Activity;
import dev.recess.room.view.Visibility;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one {@link Kind} of room does differently from the others. Shared code calls this, and never asks which kind
 * it has. Like an {@link Activity}, it has no state of its own.
 */
public interface RoomType {

    /**
     * How a new room begins.
     *
     * @param hostAnimal the default, or null for a random one
     * @param typedNames the default of that setting
     * @param privateLink whether the host gets a link that makes any device hers
     */
    record Setup(@Nullable KindState state, @Nullable Animal hostAnimal, boolean typedNames, boolean privateLink) {}

    Kind kind();

    Setup setup(long now);

    /** Its commands beside those of every room.  A room of another kind refuses them. */
    default List<Command> commands() {
        return List.of();
    }

    /** Its kinds of cold record beside those of every room. */
    default List<ColdKind<?>> coldKinds() {
        return List.of();
    }

    /**
     * The part names of the cold records that the room's views need. They are read when the room is opened, and a name
     * may be added only by the change that writes its record.
     */
    default List<String> pinnedRecords(Room room) {
        return List.of();
    }

    /** How the room deals at present. */
    Activity activity(Room room);

    /** The command {@code start} with {@code together}. */
    default Room startTogether(CommandContext command) {
        throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.together-class");
    }

    Visibility visibility();

    default JoinPolicy joining() {
        return JoinPolicy.ANYONE;
    }

    /** The room's members, with whoever should be its host now. */
    Members chooseHost(Room room, long now);

    /** Refuses if the host may neither leave nor hand the room over. */
    default void requireHostMayStepDown() {}

    /** Whether each game is kept with its date and words, for a report. Otherwise only sums are. */
    default boolean keepsEachGame() {
        return false;
    }

    /** Called once for each member for whom a round has counted. */
    default Room afterResult(Room room, Table table, Member member, PlayedGame game) {
        return activity(room).afterResult(room, table, member, game);
    }

    /** The last step of any change to the members. */
    default Room afterMembersChange(Room before, Room room) {
        return room;
    }

    /** The last step of any change that writes or deletes a cold record, for the records that are derived from others. */
    default Room afterColdWrites(Room before, Room room) {
        return room;
    }

    /** The room after undoing a removal that can no longer bring the member back, or null if it can. */
    default @Nullable Room restoreTooLate(CommandContext command, Member removed) {
        return null;
    }

    /** Called every second while the room is in memory. Gives the same room if nothing is due. */
    default Room asTimePasses(Room room, long now) {
        return room;
    }

    /** Whether {@link #asTimePasses} has work ahead that must be on time, so that the room has to stay in memory. */
    default boolean hasDeadline(Room room) {
        return false;
    }
}
