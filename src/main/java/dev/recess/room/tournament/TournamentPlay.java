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
import java.util.ArrayList;
import java.util.Comparator;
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

    /** Deals the first round. Whoever is present and was not chosen sits out, unless their class has another game for them. */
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
        boolean othersPlayOn = room.kind().supervised() && !lineup.everyone();
        Room dealt = current.start(
                room, new Lineup(lineup.plan(), order, lineup.bots(), Grouping.IN_ORDER, !othersPlayOn), dealer);
        Room seated = dealt.changingMembers(member -> lineup.everyone()
                        || chosen.contains(member.id())
                        || member.away()
                        || tournament.playsApart(dealt, member)
                ? member
                : member.with(Place.SITTING_OUT));
        return tournament.withRound(seated, order).savedIn(seated);
    }

    @Override
    public Grouping defaultGrouping(boolean everyone) {
        return usual.defaultGrouping(everyone);
    }

    /** Another game for a group in a class takes that group out, and the others play on. */
    @Override
    public Room start(Room room, Lineup lineup, Dealer dealer) {
        Tournament tournament = tournament(room);
        boolean goesOn = room.kind().supervised()
                && !lineup.everyone()
                && !lineup.plan().equals(tournament.plan())
                && !tournament.finished(room)
                && tournament
                        .tables(room)
                        .flatMap(table -> room.sittingAt(table).stream())
                        .anyMatch(member -> lineup.players().stream()
                                .noneMatch(chosen -> chosen.id().equals(member.id())));
        return usual.start(goesOn ? room : Tournament.dropped(room), lineup, dealer);
    }

    @Override
    public Room stop(Room room, long now) {
        return usual.stop(Tournament.endingWithThisRound(room), now);
    }

    @Override
    public Room again(Room room, Table table, Member by, Dealer dealer) {
        Tournament tournament = tournament(room);
        if (tournament.finished(room)) {
            return usual.again(over(room, dealer.now()), table, by, dealer);
        }
        if (tournament.apart(table)) {
            return usual.again(room, table, by, dealer);
        }
        if (!tournament.counts(table)) {
            return dealer.again(room, table, room.sittingAt(table), List.of());
        }
        if (room.roleOf(by) != Role.HOST || !tournament.tables(room).allMatch(Table::finished)) {
            throw new Refusal(ErrorCode.STILL_PLAYING, "refusal.tournament-waits");
        }
        return dealNext(room, table, dealer);
    }

    /** A deal takes the final standings down, so it waits until every table has seen them. */
    @Override
    public boolean dealsWhenReady(Room room, Table table) {
        Tournament tournament = tournament(room);
        if (!tournament.finished(room)) {
            return !tournament.counts(table);
        }
        return tournament
                .tables(room)
                .allMatch(each ->
                        room.allReady(each) || room.sittingAt(each).stream().allMatch(Member::away));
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
    public Room seatLatecomers(Room before, Dealer dealer) {
        Room room = Tournament.followingRejoins(before);
        Tournament tournament = tournament(room);
        List<Member> latecomers = room.latecomers();
        if (tournament.finished(room)) {
            return room;
        }
        if (usual.seatsLatecomers()) {
            return usual.seatLatecomers(room, dealer);
        }
        if (latecomers.isEmpty()) {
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
        long since = Objects.requireNonNull(table.clock().since());
        if (tournament.finished(room)) {
            return room.allReady(table) && dealsWhenReady(room, table)
                    ? usual.nextDealDelay(over(room, since), table)
                    : OptionalLong.empty();
        }
        if (tournament.apart(table)) {
            return usual.nextDealDelay(room, table);
        }
        long due = since + BREAK_MILLIS;
        for (Table each : tournament.tables(room).toList()) {
            OptionalLong done = doneAt(room, each, since);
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
        if (tournament.finished(room)) {
            return usual.dealNext(over(room, dealer.now()), table, dealer);
        }
        if (tournament.apart(table)) {
            return usual.dealNext(room, table, dealer);
        }
        Room stopped = room.changingTables(each -> tournament.apart(each) ? each : each.stop(dealer.now()));
        if (tournament.round() == tournament.rounds()) {
            return stopped;
        }
        List<Member> players = Stream.concat(
                        tournament.points().keySet().stream()
                                .map(room.members()::find)
                                .filter(Objects::nonNull),
                        room.players().filter(member -> !tournament.points().containsKey(member.id())))
                .filter(member -> !member.away() && !member.place().sittingOut())
                .filter(member -> !tournament.playsApart(room, member))
                .toList();
        int bots = Math.min(
                tournament.bots(),
                SeatingChart.spareSeats(players.size(), tournament.plan().size()));
        List<Member> order = order(tournament, players, bots);
        Room cleared = stopped.changingMembers(member ->
                member.table() == null || tournament.playsApart(room, member) ? member : member.with(Place.LOBBY));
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

    /**
     * When a table no longer holds up the next round. Empty while it is being played.
     *
     * @param waitingSince when another table began to wait for it. A pause moves that on, so devices that fell asleep
     *     meanwhile still get their minute.
     */
    private static OptionalLong doneAt(Room room, Table table, long waitingSince) {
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
                .mapToLong(member -> Math.max(Objects.requireNonNull(member.awaySince()), waitingSince) + AWAY_MILLIS)
                .max();
    }

    private static List<Member> order(Tournament tournament, List<Member> players, int bots) {
        Plan plan = tournament.plan();
        Map<String, Member> byId = players.stream().collect(Collectors.toMap(Member::id, member -> member));
        List<Integer> sizes = SeatingChart.of(players.size(), bots, plan.seats(), plan.size()).stream()
                .map(SeatingChart.Shape::people)
                .toList();
        List<List<String>> earlier = tournament.played().stream()
                .flatMap(List::stream)
                .map(Tournament.Match::members)
                .toList();
        List<Member> order = Pairings.order(players.stream().map(Member::id).toList(), sizes, earlier).stream()
                .map(byId::get)
                .collect(Collectors.toCollection(ArrayList::new));
        // Moving first is an advantage, so it goes to whoever at the table has had it least.
        int first = 0;
        for (int size : sizes) {
            order.subList(first, first + size).sort(Comparator.comparingLong(tournament::starts));
            first += size;
        }
        return order;
    }

    private Room over(Room room, long now) {
        return usual.stop(Tournament.dropped(room), now);
    }

    private static Tournament tournament(Room room) {
        return Objects.requireNonNull(Tournament.of(room));
    }
}
