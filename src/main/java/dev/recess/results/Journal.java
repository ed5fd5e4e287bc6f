package dev.recess.results;

import dev.recess.game.Attempt;
import dev.recess.game.OwnPlay;
import dev.recess.game.WordTry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What each member has done in a table's round, until it is filed with their other results. It is part of the table, so
 * it is saved with the move and at no further cost.
 *
 * @param cutShort the round was stopped before its end
 */
public record Journal(List<Entry> entries, boolean cutShort) {

    public static final Journal EMPTY = new Journal(List.of(), false);

    /**
     * @param givenTo the person whose results these are, if the teacher has said that they are not the member's
     * @param at when the member last moved, in milliseconds since 1970
     */
    public record Entry(
            String member,
            @Nullable String givenTo,
            @Nullable Long at,
            OwnPlay own) {

        public Entry changingWords(UnaryOperator<Attempt> change) {
            List<Attempt> words = own.words().stream().map(change).toList();
            return new Entry(member, givenTo, at, new OwnPlay(own.moved(), own.movedLast(), own.playedFor(), words));
        }

        public Entry givingTo(String person) {
            return new Entry(member, person, at, own);
        }
    }

    public Journal afterMove(String member, @Nullable WordTry tried, long now) {
        return changing(
                member,
                entry -> new Entry(member, entry.givenTo(), now, entry.own().afterMove(tried, now)));
    }

    /** A bot, the host or a timer has acted in this member's seat. */
    public Journal afterStandIn(String member, int turn) {
        return changing(
                member,
                entry -> new Entry(
                        member, entry.givenTo(), entry.at(), entry.own().afterStandIn(turn)));
    }

    /** A member takes over a seat, whose last move is not theirs even if they have played at this table before. */
    public Journal afterTakingOver(String member, int turn) {
        return entries.stream().anyMatch(entry -> entry.member().equals(member)) ? afterStandIn(member, turn) : this;
    }

    public Journal stopped() {
        return new Journal(entries, true);
    }

    public Journal with(List<Entry> next) {
        return next.equals(entries) ? this : new Journal(List.copyOf(next), cutShort);
    }

    private Journal changing(String member, UnaryOperator<Entry> change) {
        List<Entry> next = new ArrayList<>(entries);
        int index = 0;
        while (index < next.size() && !next.get(index).member().equals(member)) {
            index++;
        }
        if (index == next.size()) {
            next.add(new Entry(member, null, null, OwnPlay.NOTHING));
        }
        next.set(index, change.apply(next.get(index)));
        return new Journal(Collections.unmodifiableList(next), cutShort);
    }
}
