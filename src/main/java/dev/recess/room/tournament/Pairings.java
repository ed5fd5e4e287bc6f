package dev.recess.room.tournament;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Who sits with whom in a tournament's next round. Pairs follow the circle method, so a field that does not change meets
 * everyone before anyone twice. Larger tables, and pairs after someone has come or gone, are improved by swaps.
 */
final class Pairings {

    private static final int MOST_PASSES = 4;

    /** Makes one new opponent worth more than any evening-out of the old ones. */
    private static final int FIRST_REPEAT = 1_000;

    /** How often each two have met. A player's own cell counts their rounds alone with the computer. */
    private final int[][] met;

    private final List<Integer> sizes;

    private Pairings(List<String> players, List<Integer> sizes, List<List<String>> earlier) {
        this.sizes = sizes;
        met = new int[players.size()][players.size()];
        Map<String, Integer> places = new HashMap<>();
        players.forEach(player -> places.put(player, places.size()));
        for (List<String> table : earlier) {
            List<Integer> known =
                    table.stream().map(places::get).filter(Objects::nonNull).toList();
            for (int one : known) {
                for (int other : known) {
                    met[one][other] += one != other || table.size() == 1 ? 1 : 0;
                }
            }
        }
    }

    /**
     * The players in the order in which they fill the tables.
     *
     * @param players in the same order for every round
     * @param sizes how many people each table takes, the largest first
     * @param earlier who sat at each table so far
     */
    static List<String> order(List<String> players, List<Integer> sizes, List<List<String>> earlier) {
        Pairings pairings = new Pairings(players, sizes, earlier);
        int[] order = sizes.get(0) == 2
                ? pairings.bestCircle()
                : IntStream.range(0, players.size()).toArray();
        pairings.improve(order);
        return Arrays.stream(order).mapToObj(players::get).toList();
    }

    private int[] bestCircle() {
        int turning = met.length - (met.length + 1) % 2;
        return IntStream.range(0, turning)
                .mapToObj(turn -> circle(turning, turn))
                .min(Comparator.comparingInt(this::repeats))
                .orElseThrow();
    }

    /** An odd number stand in a circle and pair off across it. The one who is left gets the last player, or the computer. */
    private int[] circle(int turning, int turn) {
        int[] order = new int[met.length];
        for (int step = 1; 2 * step < turning; step++) {
            order[2 * step - 2] = (turn + step) % turning;
            order[2 * step - 1] = (turn + turning - step) % turning;
        }
        order[turning - 1] = turn;
        if (turning < met.length) {
            order[turning] = turning;
        }
        return order;
    }

    private int repeats(int[] order) {
        int[] starts = starts();
        return IntStream.range(0, order.length)
                .map(place -> repeats(order, starts, place))
                .sum();
    }

    /** Those of the player at one place, with the others at their table. */
    private int repeats(int[] order, int[] starts, int place) {
        int sum = 0;
        int others = 0;
        for (int other = starts[place]; other < order.length && starts[other] == starts[place]; other++) {
            int times = other == place ? 0 : met[order[place]][order[other]];
            sum += times == 0 ? 0 : FIRST_REPEAT + times;
            others += other == place ? 0 : 1;
        }
        return others == 0 ? FIRST_REPEAT * met[order[place]][order[place]] : sum;
    }

    private void improve(int[] order) {
        int[] starts = starts();
        boolean improved = true;
        for (int pass = 0; pass < MOST_PASSES && improved; pass++) {
            improved = false;
            for (int one = 0; one < order.length; one++) {
                for (int other = 0; other < order.length && repeats(order, starts, one) > 0; other++) {
                    improved |= starts[one] != starts[other] && swapIfBetter(order, starts, one, other);
                }
            }
        }
    }

    private boolean swapIfBetter(int[] order, int[] starts, int one, int other) {
        int before = repeats(order, starts, one) + repeats(order, starts, other);
        swap(order, one, other);
        boolean better = repeats(order, starts, one) + repeats(order, starts, other) < before;
        if (!better) {
            swap(order, one, other);
        }
        return better;
    }

    /** For each place, the first place of its table. */
    private int[] starts() {
        int[] starts = new int[met.length];
        int first = 0;
        for (int size : sizes) {
            Arrays.fill(starts, first, first + size, first);
            first += size;
        }
        return starts;
    }

    private static void swap(int[] order, int one, int other) {
        int kept = order[one];
        order[one] = order[other];
        order[other] = kept;
    }
}
