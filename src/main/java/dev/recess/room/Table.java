package dev.recess.room;

import dev.recess.base.Maps;
import dev.recess.game.Round;
import dev.recess.game.Seats;
import dev.recess.results.Journal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One game at a time, round after round.
 *
 * @param version rises with every change, and is the table view's version
 * @param moves each member's last move ids, kept across rounds
 * @param ready the members who want the next round
 * @param closed nobody sits here any more; it is kept a little longer to answer resent moves, or is {@link
 *     #suspended}
 */
public record Table(
        String id,
        long version,
        Deal deal,
        List<Seat> seats,
        Round<?, ?> round,
        Journal journal,
        TableClock clock,
        Map<String, RecentIds> moves,
        @Nullable Reaction reaction,
        List<String> ready,
        boolean closed) {

    /**
     * What stays the same for a whole round.
     *
     * @param number the round's, from 1
     * @param firstTurn the table's turn counter at the deal
     */
    public record Deal(Plan plan, int number, int firstTurn) {}

    public Plan plan() {
        return deal.plan();
    }

    public int turn() {
        return deal.firstTurn() + round.turn();
    }

    public boolean finished() {
        return round.finished();
    }

    /** Whether the teacher moves this round on, as in a warm-up or a test. */
    public boolean paced() {
        return plan().seats().has(Seats.Trait.PACED);
    }

    public @Nullable Integer seatOf(String member) {
        for (int seat = 0; seat < seats.size(); seat++) {
            if (member.equals(seats.get(seat).member())) {
                return seat;
            }
        }
        return null;
    }

    public RecentIds movesOf(String member) {
        return moves.getOrDefault(member, RecentIds.NONE);
    }

    /** A move that the member in this seat makes themselves. */
    public Table playOwn(int seat, Round.Move move, long now) {
        Round.Made made = move.makeIn(round, seat, clock.read(now));
        String member = Objects.requireNonNull(seats.get(seat).member());
        return stepped(made.round(), journal.afterMove(member, made.tried(), now), now);
    }

    /** A bot's move, in its own seat or a person's. */
    public Table play(int seat, Round.Move move, long now) {
        return stepped(move.makeIn(round, seat, clock.read(now)).round(), standingIn(List.of(seat)), now);
    }

    public Table timeUp(long now) {
        Round<?, ?> next = round.timeUp(clock.read(now));
        return stepped(next, next.turn() == round.turn() ? journal : standingIn(round.waitingFor()), now);
    }

    /** A step that is nobody's move, as when the teacher closes a word. */
    public Table steppedByHost(Round<?, ?> next, long now) {
        return stepped(next, journal, now);
    }

    /** A correction to the round, which leaves its clock alone. */
    public Table withRound(Round<?, ?> next) {
        return next.equals(round)
                ? this
                : new Table(id, version, deal, seats, next, journal, clock, moves, reaction, ready, closed);
    }

    public Table stop(long now) {
        return finished() ? this : stepped(round.stop(), journal.stopped(), now);
    }

    public Table close(long now) {
        Table last = stop(now);
        return new Table(id, version, deal, seats, last.round, last.journal, last.clock, moves, reaction, ready, true);
    }

    /** Closed in the middle of a round, which goes on if a player's removal is undone. */
    public boolean suspended() {
        return closed && !finished();
    }

    /** Suspends or reopens the table, and leaves its round as it is. */
    public Table withClosed(boolean next) {
        return next == closed
                ? this
                : new Table(id, version, deal, seats, round, journal, clock, moves, reaction, ready, next);
    }

    public Table acknowledging(String member, String move) {
        Map<String, RecentIds> next = Maps.with(moves, member, movesOf(member).with(move));
        return new Table(id, version, deal, seats, round, journal, clock, next, reaction, ready, closed);
    }

    public Table withSeat(int index, Seat seat) {
        if (seat.equals(seats.get(index))) {
            return this;
        }
        List<Seat> next = new ArrayList<>(seats);
        next.set(index, seat);
        return new Table(id, version, deal, List.copyOf(next), round, journal, clock, moves, reaction, ready, closed);
    }

    public Table with(TableClock next) {
        return next.equals(clock)
                ? this
                : new Table(id, version, deal, seats, round, journal, next, moves, reaction, ready, closed);
    }

    public Table with(Journal next) {
        return Maps.same(next, journal)
                ? this
                : new Table(id, version, deal, seats, round, next, clock, moves, reaction, ready, closed);
    }

    public Table with(Reaction next) {
        return new Table(id, version, deal, seats, round, journal, clock, moves, next, ready, closed);
    }

    public Table withReady(String member) {
        List<String> next =
                Stream.concat(ready.stream(), Stream.of(member)).distinct().toList();
        return next.equals(ready)
                ? this
                : new Table(id, version, deal, seats, round, journal, clock, moves, reaction, next, closed);
    }

    public Table withNobodyReady() {
        return ready.isEmpty()
                ? this
                : new Table(id, version, deal, seats, round, journal, clock, moves, reaction, List.of(), closed);
    }

    public Table withVersion(long next) {
        return new Table(id, next, deal, seats, round, journal, clock, moves, reaction, ready, closed);
    }

    private Journal standingIn(List<Integer> forSeats) {
        Journal next = journal;
        for (int seat : forSeats) {
            String member = seats.get(seat).member();
            next = member == null ? next : next.afterStandIn(member, round.turn());
        }
        return next;
    }

    private Table stepped(Round<?, ?> next, Journal written, long now) {
        TableClock after = clock.stepped(now, next.turn() == round.turn() && !next.finished());
        return new Table(id, version, deal, seats, next, written, after, moves, reaction, ready, closed);
    }
}
