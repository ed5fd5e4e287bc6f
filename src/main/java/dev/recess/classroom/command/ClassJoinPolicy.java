package dev.recess.classroom.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.Roster;
import dev.recess.room.Room;
import dev.recess.room.command.JoinPolicy;
import dev.recess.room.view.Invitation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pupils join while a lesson is open, and can pick their name while the teacher shows the roster. */
final class ClassJoinPolicy implements JoinPolicy {

    @Override
    public @Nullable Refusal closed(Room room) {
        return Lesson.of(room).open() ? null : new Refusal(ErrorCode.ROOM_LOCKED, "refusal.lesson-closed");
    }

    @Override
    public @Nullable List<Invitation.Pupil> roster(Room room, long now) {
        if (!Lesson.of(room).showsRoster(now)) {
            return null;
        }
        return Roster.of(room).pupils().stream()
                .filter(pupil -> !claimed(room, pupil))
                .map(pupil -> new Invitation.Pupil(pupil.id(), pupil.name()))
                .toList();
    }

    @Override
    public String claim(Room room, String id, long now) {
        if (!Lesson.of(room).showsRoster(now)) {
            return JoinPolicy.super.claim(room, id, now);
        }
        Roster.Pupil pupil = Roster.of(room)
                .find(id)
                .orElseThrow(() -> new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-member"));
        if (claimed(room, pupil)) {
            throw new Refusal(ErrorCode.NAME_TAKEN, "refusal.name.claimed");
        }
        return pupil.name();
    }

    @Override
    public Refusal unknownToken(Room room) {
        return Lesson.of(room).open()
                ? JoinPolicy.super.unknownToken(room)
                : new Refusal(ErrorCode.UNAUTHENTICATED, "refusal.lesson-over").with("reason", "lesson-over");
    }

    private static boolean claimed(Room room, Roster.Pupil pupil) {
        return room.members()
                .first(member -> pupil.id().equals(member.profile().pupil()))
                .isPresent();
    }
}
