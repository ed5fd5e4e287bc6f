package dev.recess.games.rps;

import dev.recess.games.rps.Habit.Does;
import dev.recess.games.rps.Habit.When;
import dev.recess.games.rps.rules.Hand;
import dev.recess.games.rps.rules.Throw;
import dev.recess.games.rps.rules.ThrowHistory;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * A summary of how one player threw in a match.
 *
 * @param counts how often they threw rock, paper and scissors
 * @param found the clearest habits first; none where the counts could well be luck
 */
public record Habits(List<Integer> counts, List<Habit> found) {

    /** Dozens of habits are tried, so each needs a high bar: about one random player in twenty is told of any. */
    private static final double MOST_LUCK = 0.002;

    private static final int MOST_FOUND = 2;

    /** A habit with the throws that show it. */
    private record Evidence(Habit habit, BitSet shownBy, double luck) {

        /** Whether most of it is just another way to describe the same throws. */
        boolean restates(Evidence other) {
            BitSet shared = (BitSet) shownBy.clone();
            shared.and(other.shownBy);
            return shared.cardinality() * 3 > shownBy.cardinality() * 2;
        }
    }

    static Habits of(ThrowHistory history, int seat) {
        List<Throw> all = history.unpacked();
        List<Integer> counts = Hand.ALL.stream()
                .map(hand -> (int)
                        all.stream().filter(each -> each.hand(seat) == hand).count())
                .toList();
        List<Evidence> tried = new ArrayList<>();
        for (When when : When.values()) {
            for (Does does : Does.values()) {
                tried.add(count(all, seat, when, does));
            }
        }
        tried.sort(Comparator.comparingDouble(Evidence::luck));
        List<Evidence> found = new ArrayList<>();
        for (Evidence each : tried) {
            if (each.luck() < MOST_LUCK
                    && found.size() < MOST_FOUND
                    && found.stream().noneMatch(each::restates)) {
                found.add(each);
            }
        }
        return new Habits(counts, found.stream().map(Evidence::habit).toList());
    }

    private static Evidence count(List<Throw> all, int seat, When when, Does does) {
        Predicate<Throw> situation = when.holdsFor(seat);
        BitSet shownBy = new BitSet();
        int chances = 0;
        for (int index = when == When.ALWAYS ? 0 : 1; index < all.size(); index++) {
            Throw before = index == 0 ? Throw.NOTHING : all.get(index - 1);
            Hand thrown = all.get(index).hand(seat);
            Hand expected = does.hand(before, seat);
            if (thrown != null && expected != null && situation.test(before)) {
                chances++;
                shownBy.set(index, thrown == expected);
            }
        }
        Habit habit = new Habit(when, does, shownBy.cardinality(), chances);
        return new Evidence(habit, shownBy, habit.luck());
    }
}
