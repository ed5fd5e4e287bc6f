package dev.recess.room.seating;

import dev.recess.base.ErrorCode;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.game.Dice;
import dev.recess.game.MetWord;
import dev.recess.game.Player;
import dev.recess.game.Round;
import dev.recess.game.Seats;
import dev.recess.game.Standing;
import dev.recess.results.Journal;
import dev.recess.room.Header;
import dev.recess.room.Journals;
import dev.recess.room.Member;
import dev.recess.room.Place;
import dev.recess.room.Plan;
import dev.recess.room.Progress;
import dev.recess.room.Room;
import dev.recess.room.Seat;
import dev.recess.room.Table;
import dev.recess.room.TableClock;
import dev.recess.room.slow.SlowWork;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts players at tables and deals. The deals themselves are {@link SlowWork}. */
public record Dealer(SlowWork work, long now) {

    /** Seats players at new tables. Tables that they were at finish as they stand. */
    public Room seat(Room room, List<Member> players, int bots, Plan plan, Grouping grouping) {
        return withFallback(plan, playable -> seatWith(room, players, bots, playable, grouping, seat -> Standing.NONE));
    }

    /** Seats one player at a new table, with a round that the caller has made. */
    public Room seatAlone(Room room, Member player, Plan plan, Round<?, ?> round) {
        return open(vacate(room, List.of(player)), plan, List.of(Seat.of(player)), round);
    }

    private Room seatWith(
            Room room,
            List<Member> players,
            int bots,
            Plan plan,
            Grouping grouping,
            Function<Seat, Standing> standing) {
        List<SeatingChart.Shape> shapes = SeatingChart.of(players.size(), bots, plan.seats(), plan.size());
        Iterator<Member> queue =
                grouping.order(room, players, shapes, new Dice(work.seed())).iterator();
        List<List<Seat>> tables = new ArrayList<>();
        for (SeatingChart.Shape shape : shapes) {
            List<Seat> seats = new ArrayList<>();
            while (seats.size() < shape.people()) {
                seats.add(Seat.of(queue.next()));
            }
            addBots(seats, shape.bots());
            tables.add(seats);
        }
        List<Round<?, ?>> rounds = work.results(
                room,
                tables.stream().map(seats -> deal(room, plan, seats, standing)).toList());
        Room next = vacate(room, players);
        for (int index = 0; index < tables.size(); index++) {
            next = open(next, plan, tables.get(index), rounds.get(index));
        }
        return next;
    }

    /** The next round at a finished table, for those who stay and as many latecomers as fit. The rest get new tables. */
    public Room again(Room room, Table table, List<Member> staying, List<Member> latecomers) {
        return withFallback(table.plan(), playable -> againWith(room, table, staying, latecomers, playable));
    }

    private Room againWith(Room room, Table table, List<Member> staying, List<Member> latecomers, Plan plan) {
        List<Member> people =
                Stream.concat(staying.stream(), latecomers.stream()).toList();
        int botsBefore = (int)
                table.seats().stream().filter(seat -> seat.member() == null).count();
        int bots = plan.seats().has(Seats.Trait.OPTIONAL_BOTS)
                ? Math.min(botsBefore, SeatingChart.spareSeats(people.size(), plan.size()))
                : 0;
        List<SeatingChart.Shape> shapes = SeatingChart.of(people.size(), bots, plan.seats(), plan.size());
        SeatingChart.Shape here = shapes.get(0);

        Room next = vacate(room, latecomers)
                .changingMembers(member -> table.id().equals(member.table()) ? member.with(Place.LOBBY) : member);
        Function<Seat, Standing> standing = seat ->
                seat.member() == null ? botsStanding(table, seat) : MatchPoints.of(room, seat.member(), table.plan());
        next = redeal(next, table, plan, nextSeats(table, people.subList(0, here.people()), here.bots()), standing);
        List<Member> others = people.subList(here.people(), people.size()).stream()
                .map(member -> member.with(Place.LOBBY))
                .toList();
        if (!others.isEmpty()) {
            next = seatWith(
                    next,
                    others,
                    Math.max(0, bots - here.bots()),
                    plan,
                    Grouping.IN_ORDER,
                    seat -> seat.member() == null ? Standing.NONE : standing.apply(seat));
        }
        return MatchPoints.afterDeal(room, next, table);
    }

    /** Play goes on when a plan's word list has been deleted or damaged. A refusal that will pass is no reason to switch. */
    private static Room withFallback(Plan plan, Function<Plan, Room> deal) {
        try {
            return deal.apply(plan);
        } catch (Refusal refusal) {
            Plan fallback = plan.fallback();
            if (refusal.code() == ErrorCode.UNAVAILABLE || fallback.equals(plan)) {
                throw refusal;
            }
            return deal.apply(fallback);
        }
    }

    /** Everyone keeps their place in the circle and newcomers join at its end; then rotating seats move on by one. */
    private static List<Seat> nextSeats(Table table, List<Member> people, int bots) {
        Map<String, Member> unseated = new LinkedHashMap<>();
        people.forEach(member -> unseated.put(member.id(), member));
        List<Seat> seats = new ArrayList<>();
        int botsLeft = bots;
        Seats needs = table.plan().seats();
        for (Seat seat : table.seats()) {
            Member member = seat.member() == null ? null : unseated.remove(seat.member());
            if (member != null) {
                seats.add(seat.following(member, seats));
            } else if (needs.has(Seats.Trait.OPTIONAL_BOTS) && seat.member() == null && botsLeft > 0) {
                seats.add(seat);
                botsLeft--;
            }
        }
        unseated.values().forEach(member -> seats.add(Seat.of(member)));
        addBots(seats, botsLeft);
        Collections.rotate(seats, needs.has(Seats.Trait.ROTATING) ? -1 : 0);
        return seats;
    }

    private Room vacate(Room room, List<Member> players) {
        Set<String> left =
                players.stream().map(Member::table).filter(Objects::nonNull).collect(Collectors.toSet());
        return room.changingTables(table -> left.contains(table.id()) ? table.stop(now) : table);
    }

    private Room open(Room room, Plan plan, List<Seat> seats, Round<?, ?> round) {
        Header header = room.header().withNextId();
        Table table = new Table(
                "t" + header.issued(),
                0,
                new Table.Deal(plan, 1, 1),
                List.copyOf(seats),
                round,
                Journal.EMPTY,
                TableClock.startedAt(now),
                Map.of(),
                null,
                List.of(),
                false);
        return sitDown(room.with(header), table);
    }

    private Room redeal(Room room, Table last, Plan plan, List<Seat> seats, Function<Seat, Standing> standing) {
        Table table = new Table(
                last.id(),
                last.version(),
                new Table.Deal(plan, last.deal().number() + 1, last.turn() + 1),
                List.copyOf(seats),
                work.result(room, deal(room, plan, seats, standing)),
                Journal.EMPTY,
                TableClock.startedAt(now),
                Maps.keeping(last.moves(), (member, ids) -> room.members().find(member) != null),
                last.reaction(),
                List.of(),
                false);
        return sitDown(room, table);
    }

    private SlowWork.Job<Round<?, ?>> deal(Room room, Plan plan, List<Seat> seats, Function<Seat, Standing> standing) {
        List<Player> players = new ArrayList<>();
        for (Seat seat : seats) {
            Member member = room.members().find(seat.member());
            if (member == null) {
                players.add(new Player(seat.bot(), standing.apply(seat), null, List.of()));
                continue;
            }
            Progress progress = Journals.progressOf(room, member);
            List<MetWord> words = plan.rules().game().usesMetWords()
                    ? progress.currentVocabulary().asOf(now)
                    : List.of();
            players.add(new Player(
                    seat.bot(), standing.apply(seat), progress.remembered().get(plan.game()), words));
        }
        String seed = work.seed();
        return new SlowWork.Job<>(
                List.of(plan, players, seed), context -> plan.rules().deal(players, context, seed, 0));
    }

    private static Standing botsStanding(Table last, Seat seat) {
        int before = last.seats().indexOf(seat);
        return before < 0 ? Standing.NONE : last.round().standing(before);
    }

    private static Room sitDown(Room room, Table table) {
        return room.with(table)
                .changingMembers(
                        member -> table.seatOf(member.id()) == null ? member : member.with(Place.at(table.id())));
    }

    private static void addBots(List<Seat> seats, int bots) {
        for (int bot = 0; bot < bots; bot++) {
            seats.add(Seat.bot(seats));
        }
    }
}
