package dev.recess.classroom.live;

import dev.recess.classroom.Lesson;
import dev.recess.classroom.Roster;
import dev.recess.classroom.roster.RosterEntry;
import dev.recess.classroom.roster.RosterMatch;
import dev.recess.classroom.roster.RosterMatcher;
import dev.recess.classroom.roster.RosterRequest;
import dev.recess.room.Room;
import dev.recess.room.command.RoomSettings;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.MemberSession;
import java.util.List;

/** Tells the teacher who is who in a class list before she saves it. */
public final class RosterService {

    private final RoomSettings settings;

    public RosterService(RoomSettings settings) {
        this.settings = settings;
    }

    public List<RosterMatch> match(MemberSession session, RosterRequest list) {
        Room room = HostAccess.of(session).room();
        Lesson.requireClass(room);
        List<RosterEntry> entries = RosterEntry.allOf(list, settings.mostMembers());
        return RosterMatcher.match(Roster.of(room), entries, settings.names(), Roster.saltOf(room));
    }
}
