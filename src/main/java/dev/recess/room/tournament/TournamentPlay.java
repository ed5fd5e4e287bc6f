package dev.recess.room.tournament;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.game.Dice;
import dev.recess.game.Seats;
import dev.recess.results.PlayedGame;
import dev.recess.room.Member;
import dev.recess.room.Place;
import dev.recess.room.Plan;
import dev.recess.room.Role;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.activity.Activity;
import dev.recess.room.activity.Lineup;
import dev.recess.room.seating.Dealer;
import dev.recess.room.seating.Grouping;
import dev.recess.room.seating.SeatingChart;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How a room deals while it has a {@link Tournament}: all tables together, a moment after the last has finished.
 *
 * @param usual what the room does otherwise, and again once the host starts something else
 */
public record TournamentPlay(Activity usual) implements Activity {

    /** How long the last result and the standings stay on the screens. */
    private static final long BREAK_MILLIS = 12_000;

    /** How long everyone waits for a table that waits for someone who is away. */
    private static final long AWAY_MILLIS = 60_000;

    public static Activity ifAny(Room room, Activity usual) {
        return Tournament.of(room) == null ? usual : new TournamentPlay(usual);
    }

    /** Deals the first round. Every other game ends, and whoever is present and was not chosen sits out. */
    public static Room begin(Room room, Activity current, Lineup lineup, int rounds, Dealer dealer) {
        if (lineup.plan().seats().mostPeople() < 2) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.tournament-opponents");
        }
        if (lineup.players().size() < 2) {
            throw new Refusal(ErrorCode.TOO_FEW_PLAYERS, "refusal.tournament-players");
        }
        Set<String> chosen = lineup.players().stream().map(Member::id).collect(Collectors.toSet());
        List<Member> players = new Dice(dealer.work().seed()).shuffled(lineup.players());
        // The shuffle becomes the order of the points, which every round's pairings start from.
        Map<String, Integer> points = new LinkedHashMap<>();
        players.forEach(player -> points.put(player.id(), 0));
        Tournament tournament = new Tournament(lineup.plan(), rounds, lineup.bots(), List.of(), points);
        List<Member> order = order(tournament, players, lineup.bots());
        Room seated = current.start(
                        room, new Lineup(lineup.plan(), order, lineup.bots(), Grouping.IN_ORDER, true), dealer)
                .changingMembers(member -> lineup.everyone() || chosen.contains(member.id()) || member.away()
                        ? member
                        : member.with(Place.SITTING_OUT));
        return tournament.withRound(seated, order).savedIn(seated);
    }

    @Override
    public Grouping defaultGrouping(boolean everyone) {
        return usual.defaultGrouping(everyone);
    }

    @Override
    public Room start(Room room, Lineup lineup, Dealer dealer) {
        return usual.start(Tournament.dropped(room), lineup, dealer);
    }

    @Override
    public Room stop(Room room, long now) {
        return usual.stop(Tournament.endingWithThisRound(room), now);
    }

    @Override
    public Room again(Room room, Table table, Member by, Dealer dealer) {
        Tournament tournament = tournament(room);
        if (tournament.finished(room)) {
            Room over = usual.stop(Tournament.dropped(room), dealer.now());
            return usual.again(over, table, by, dealer);
        }
        if (!tournament.counts(table)) {
            return dealer.again(room, table, room.sittingAt(table), List.of());
        }
        if (room.roleOf(by) != Role.HOST || !tournament.tables(room).allMatch(Table::finished)) {
            throw new Refusal(ErrorCode.STILL_PLAYING, "refusal.tournament-waits");
        }
        return dealNext(room, table, dealer);
    }

    @Override
    public boolean dealsWhenReady(Room room, Table table) {
        return tournament(room).finished(room) || !tournament(room).counts(table);
    }

    @Override
    public void requireSwapsAllowed(Room room) {
        if (!tournament(room).finished(room)) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.tournament-swap");
        }
    }

    @Override
    public boolean seatsLatecomers() {
        return true;
    }

    /** They play for no points until the next round. */
    @Override
    public Room seatLatecomers(Room room, Dealer dealer) {
        Tournament tournament = tournament(room);
        List<Member> latecomers = room.latecomers();
        if (latecomers.isEmpty() || tournament.finished(room)) {
            return room;
        }
        try {
            return dealer.seat(room, latecomers, 0, tournament.plan(), Grouping.IN_ORDER);
        } catch (Refusal cannotDeal) {
            // That must not refuse the join that led to it.
            return room;
        }
    }

    @Override
    public long undoGraceMillis() {
        return usual.undoGraceMillis();
    }

    @Override
    public OptionalLong nextDealDelay(Room room, Table table) {
        Tournament tournament = tournament(room);
        if (tournament.finished(room)) {
            return OptionalLong.empty();
        }
        long since = Objects.requireNonNull(table.clock().since());
        long due = since + BREAK_MILLIS;
        for (Table each : tournament.tables(room).toList()) {
            OptionalLong done = doneAt(room, each);
            if (done.isEmpty()) {
                return OptionalLong.empty();
            }
            due = Math.max(due, done.getAsLong());
        }
        return OptionalLong.of(due - since);
    }

    @Override
    public Room dealNext(Room room, Table table, Dealer dealer) {
        Tournament tournament = tournament(room);
        Room stopped = room.changingTables(each -> each.stop(dealer.now()));
        if (tournament.round() == tournament.rounds()) {
            return stopped;
        }
        List<Member> players = Stream.concat(
                        tournament.points().keySet().stream()
                                .map(room.members()::find)
                                .filter(Objects::nonNull),
                        room.players().filter(member -> !tournament.points().containsKey(member.id())))
                .filter(member -> !member.away() && !member.place().sittingOut())
                .toList();
        int bots = Math.min(
                tournament.bots(),
                SeatingChart.spareSeats(players.size(), tournament.plan().size()));
        List<Member> order = order(tournament, players, bots);
        Room cleared = stopped.changingMembers(member -> member.table() == null ? member : member.with(Place.LOBBY));
        Room seated = dealer.seat(cleared, order, bots, tournament.plan(), Grouping.IN_ORDER);
        return tournament.withRound(seated, order).savedIn(seated);
    }

    @Override
    public Room afterResult(Room room, Table table, Member member, PlayedGame game) {
        Tournament tournament = tournament(room);
        if (game.outcome() != PlayedGame.Outcome.WON || !tournament.counts(table)) {
            return room;
        }
        boolean shared =
                Objects.requireNonNull(table.round().result()).winners().size() > 1;
        return tournament.withWin(member.id(), shared).savedIn(room);
    }

    /** When a table no longer holds up the next round. Empty while it is being played. */
    private static OptionalLong doneAt(Room room, Table table) {
        Long since = table.clock().since();
        if (table.finished()) {
            return OptionalLong.of(since == null ? 0 : since + BREAK_MILLIS);
        }
        List<Member> sitting = room.sittingAt(table);
        boolean botsCover = table.plan().seats().has(Seats.Trait.TRANSFERABLE);
        boolean nobodyThere = sitting.stream().allMatch(Member::away);
        return sitting.stream()
                .filter(member -> member.away()
                        && (nobodyThere
                                || (!botsCover && table.round().waitingFor().contains(table.seatOf(member.id())))))
                .mapToLong(member -> Objects.requireNonNull(member.awaySince()) + AWAY_MILLIS)
                .max();
    }

    private static List<Member> order(Tournament tournament, List<Member> players, int bots) {
        Plan plan = tournament.plan();
        Map<String, Member> byId = players.stream().collect(Collectors.toMap(Member::id, member -> member));
        return Pairings.order(
                        players.stream().map(Member::id).toList(),
                        SeatingChart.of(players.size(), bots, plan.seats(), plan.size()).stream()
                                .map(SeatingChart.Shape::people)
                                .toList(),
                        tournament.played().stream()
                                .flatMap(List::stream)
                                .map(Tournament.Match::members)
                                .toList())
                .stream()
                .map(byId::get)
                .toList();
    }

    private static Tournament tournament(Room room) {
        return Objects.requireNonNull(Tournament.of(room));
    }
}
