package dev.recess.room.view;

import dev.recess.room.Animal;
import dev.recess.room.Kind;
import dev.recess.room.Role;
import dev.recess.room.seating.Grouping;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

public record RoomView(
        String type,
        long version,
        String id,
        String code,
        Kind kind,
        String you,
        Role role,
        String host,
        String owner,
        @Nullable String ack,
        boolean paused,
        boolean locked,
        boolean typedNames,
        boolean reactions,
        boolean preReader,
        @Nullable String watching,
        boolean sittingOut,
        List<MemberRow> members,
        List<TableRow> tables,
        List<RemovedRow> removed,
        @Nullable LessonRow lesson,
        @Nullable TournamentView tournament,
        @Nullable PodiumRow podium,
        @Nullable LastPlayed lastPlayed,
        @Nullable MovedSeat movedSeat)
        implements View {

    /** A display gets no tally, because it would show who is last. */
    public record MemberRow(
            String id,
            String name,
            String avatar,
            boolean away,
            @Nullable String table,
            @Nullable Integer played,
            @Nullable Integer won) {}

    public record TableRow(String id, String game, String status, List<String> members) {}

    /** The end of a friends' evening. Its places follow from the members' wins. */
    public record PodiumRow(List<Award> awards) {}

    /** The one member who has done something most often. */
    public record Award(String feat, String member, int count) {}

    /** The last seat that the host moved to another device. {@code number} rises with each. */
    public record MovedSeat(int number, String member) {}

    public record RemovedRow(String id, String name) {}

    /**
     * The lists are empty for all but the teacher.
     *
     * @param former those who were taken off the roster, and whose data is still kept
     */
    public record LessonRow(
            int number,
            boolean open,
            boolean dealing,
            @Nullable String game,
            @Nullable Instant endsAt,
            @Nullable Instant rosterUntil,
            List<PupilRow> roster,
            List<PupilRow> former,
            List<NewcomerRow> newcomers,
            List<AssignmentRow> assignments,
            List<ChoiceRow> plan,
            List<ChoiceRow> lastChoices) {}

    /** @param group null for the whole class */
    public record ChoiceRow(@Nullable String group, String game, Object options, int size, Grouping seating) {}

    /** @param group null for the whole class */
    public record AssignmentRow(@Nullable String group, String list) {}

    /** A pupil in the lesson who is not on the roster. */
    public record NewcomerRow(String member, Instant joinedAt) {}

    /** @param member who has claimed this name */
    public record PupilRow(
            String id,
            String name,
            @Nullable String member,
            Animal animal,
            String avatar,
            @Nullable String group) {}

    public RoomView withVersion(long next) {
        return new RoomView(
                type,
                next,
                id,
                code,
                kind,
                you,
                role,
                host,
                owner,
                ack,
                paused,
                locked,
                typedNames,
                reactions,
                preReader,
                watching,
                sittingOut,
                members,
                tables,
                removed,
                lesson,
                tournament,
                podium,
                lastPlayed,
                movedSeat);
    }
}
