package dev.recess.room.tournament;

import dev.recess.base.Maps;
import dev.recess.room.Member;
import dev.recess.room.Members;
import dev.recess.room.Plan;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A room's tournament. It stays after its last round, for its standings, until something else is dealt.
 *
 * @param rounds how many there are to be
 * @param bots how many the host added, to be dealt in where seats are spare
 * @param played the rounds so far, the current one last
 * @param points by member, for all who have been dealt into a round
 */
public record Tournament(Plan plan, int rounds, int bots, List<List<Match>> played, Map<String, Integer> points) {

    /** A room has one at most, so its id is empty. */
    public static final RecordKind<Tournament> RECORD = new RecordKind<>("tournament", Tournament.class);

    public static final int MOST_ROUNDS = 30;

    private static final int WIN = 2;
    private static final int SHARED_WIN = 1;

    /** One table of one round. */
    public record Match(String table, List<String> members) {}

    public static @Nullable Tournament of(Room room) {
        return room.records().all(RECORD).get("");
    }

    public static Room dropped(Room room) {
        return room.changing(RECORD, all -> Maps.without(all, ""));
    }

    /** Makes the round that is being played the last. */
    public static Room endingWithThisRound(Room room) {
        Tournament now = of(room);
        return now == null
                ? room
                : new Tournament(now.plan, now.round(), now.bots, now.played, now.points).savedIn(room);
    }

    /** For a person who goes on as another member. */
    public static Room movingPoints(Room room, String from, String into) {
        Tournament now = of(room);
        if (now == null || !now.points.containsKey(from)) {
            return room;
        }
        int sum = now.points.getOrDefault(from, 0) + now.points.getOrDefault(into, 0);
        Map<String, Integer> points = Maps.with(Maps.without(now.points, from), into, sum);
        return new Tournament(now.plan, now.rounds, now.bots, now.played, points).savedIn(room);
    }

    /** A pupil who was removed, and has joined again under the same roster name, keeps their points. */
    static Room followingRejoins(Room before) {
        Room room = before;
        for (Members.Removal removal : before.members().removed()) {
            Member gone = removal.member();
            Optional<Member> back =
                    before.members().first(member -> member.person().equals(gone.person()));
            if (back.isPresent()) {
                room = movingPoints(room, gone.id(), back.get().id());
            }
        }
        return room;
    }

    public int round() {
        return played.size();
    }

    public boolean finished(Room room) {
        return round() == rounds && tables(room).allMatch(Table::finished);
    }

    /** The tables of the current round that anyone still sits at. */
    Stream<Table> tables(Room room) {
        return played.get(round() - 1).stream()
                .flatMap(match -> Stream.ofNullable(room.tables().get(match.table())))
                .filter(table -> !table.closed());
    }

    /** False for a table at which a latecomer passes the time. */
    boolean counts(Table table) {
        return played.stream()
                .flatMap(List::stream)
                .anyMatch(match -> match.table().equals(table.id()));
    }

    /** Whether a table plays another game or list: that of a group in a class, which takes no part. */
    boolean apart(Table table) {
        return !table.plan().equals(plan) && !table.plan().equals(plan.fallback());
    }

    public boolean playsApart(Room room, Member member) {
        String table = member.table();
        return table != null && apart(room.table(table));
    }

    /** How often a member has had the first seat of a table. */
    long starts(Member member) {
        return played.stream()
                .flatMap(List::stream)
                .filter(match -> match.members().get(0).equals(member.id()))
                .count();
    }

    /** With the round that these members have just been seated for. Those who are gone for good drop out. */
    Tournament withRound(Room room, List<Member> players) {
        Map<String, List<String>> byTable = new LinkedHashMap<>();
        Map<String, Integer> next = new LinkedHashMap<>(
                Maps.keeping(points, (id, any) -> room.members().findEvenIfRemoved(id) != null));
        for (Member player : players) {
            String table =
                    Objects.requireNonNull(room.members().require(player.id()).table());
            byTable.computeIfAbsent(table, any -> new ArrayList<>()).add(player.id());
            next.putIfAbsent(player.id(), 0);
        }
        List<Match> round = byTable.entrySet().stream()
                .map(table -> new Match(table.getKey(), List.copyOf(table.getValue())))
                .toList();
        return new Tournament(
                plan,
                rounds,
                bots,
                Stream.concat(played.stream(), Stream.of(round)).toList(),
                Collections.unmodifiableMap(next));
    }

    Tournament withWin(String member, boolean shared) {
        int sum = points.getOrDefault(member, 0) + (shared ? SHARED_WIN : WIN);
        return new Tournament(plan, rounds, bots, played, Maps.with(points, member, sum));
    }

    Room savedIn(Room room) {
        return room.changing(RECORD, all -> Map.of("", this));
    }
}
