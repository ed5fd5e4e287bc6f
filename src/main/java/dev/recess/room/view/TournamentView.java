package dev.recess.room.view;

import dev.recess.results.Podium;
import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.tournament.Tournament;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param standings best first. A class's pupils and its projector get only the top.
 * @param points the viewer's own, or null if they have not played in it
 */
public record TournamentView(
        int round,
        int rounds,
        boolean finished,
        List<Ranked> standings,
        @Nullable Integer points) {

    /** With a name and an animal, since a pupil's room view lists only their own table. */
    public record Ranked(String member, String name, String avatar, int points) {}

    static @Nullable TournamentView of(Room room, Member viewer, boolean onlyTop) {
        Tournament tournament = Tournament.of(room);
        if (tournament == null || tournament.playsApart(room, viewer)) {
            return null;
        }
        List<Ranked> all = room.members()
                .people()
                .filter(member -> tournament.points().containsKey(member.id()))
                .map(member -> new Ranked(
                        member.id(),
                        member.name(),
                        member.avatar(),
                        tournament.points().getOrDefault(member.id(), 0)))
                .sorted(Comparator.comparingInt(Ranked::points).reversed())
                .toList();
        return new TournamentView(
                tournament.round(),
                tournament.rounds(),
                tournament.finished(room),
                onlyTop ? Podium.of(all, Ranked::points, all.size()) : all,
                tournament.points().get(viewer.id()));
    }
}
