package dev.recess.room.view;

import dev.recess.room.Member;
import dev.recess.room.Role;
import dev.recess.room.Room;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the members of one kind of room may see of it. What they see of a game is for the game to say. */
public interface Visibility {

    /** Whether this member sees only their own table and those who sit at it. */
    boolean ownTableOnly(Room room, Member member);

    /** Whether a member is in the list of those who see the whole room. */
    default boolean listed(Room room, Member member) {
        return true;
    }

    /** The table shown to a member who has no seat and has chosen none. */
    @Nullable
    String defaultTable(Room room);

    /** The {@code lesson} of the room view. */
    default RoomView.@Nullable LessonRow lessonRow(Room room, Role role) {
        return null;
    }

    /** The {@code podium} of the room view. */
    default RoomView.@Nullable PodiumRow podium(Room room) {
        return null;
    }

    /** The summary of all tables, for a member who follows the whole room. Null for anyone else. */
    default @Nullable Overview overview(Room room, Member member) {
        return null;
    }

    /** A view that is costly to build, with the version that tells whether it must be. */
    record Overview(long version, Supplier<LessonView> view) {}
}
