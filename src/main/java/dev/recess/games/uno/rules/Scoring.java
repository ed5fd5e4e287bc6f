package dev.recess.games.uno.rules;

import dev.recess.base.BoundedLists;
import dev.recess.game.Player;
import dev.recess.game.Result;
import dev.recess.game.Standing;
import dev.recess.games.uno.table.TableSnapshot;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Who wins a round, and what it is worth: one round won under the simple rules, the others' cards under the official.
 */
public final class Scoring {

    /** The rounds that a score sheet lists. Older ones are only in the totals. */
    static final int SHEET_ROUNDS = 30;

    private Scoring() {}

    /** What a round starts from. If somebody brings enough points to have won, a new match begins. */
    public static List<Standing> carried(UnoOptions options, List<Player> players) {
        boolean newMatch = players.stream()
                .anyMatch(player -> winsMatch(options, player.standing().score()));
        return players.stream()
                .map(player -> newMatch ? Standing.NONE : player.standing())
                .toList();
    }

    /** What a seat takes from a finished round. A won match leaves nothing, also if its winner does not stay. */
    public static Standing standing(UnoState state, int seat) {
        return champions(state).isEmpty() ? new Standing(totals(state).get(seat), sheet(state, seat)) : Standing.NONE;
    }

    /** The seats that have won the match with this finished round. Only a shared round can make them several. */
    public static List<Integer> champions(UnoState state) {
        List<Integer> totals = totals(state);
        return winsMatch(state.options(), Collections.max(totals))
                ? Result.highestOf(totals).winners()
                : List.of();
    }

    /** A seat's points by round, with this finished one unless nobody moved in it. */
    public static List<Integer> sheet(UnoState state, int seat) {
        List<Integer> earlier = state.sheet().get(seat);
        int gained = totals(state).get(seat) - state.scores().get(seat);
        return state.moves() == 0 ? earlier : BoundedLists.add(earlier, gained, SHEET_ROUNDS);
    }

    /** What each card of a hand gives to the round's winners. Empty for a hand that does not count. */
    public static List<Integer> points(UnoState state, int seat) {
        TableSnapshot layout = state.layout();
        boolean counts = state.options().rules() == Preset.OFFICIAL
                && state.moves() > 0
                && layout.count(seat) > Collections.min(layout.counts());
        return counts
                ? layout.hands().get(seat).list().stream()
                        .map(card -> card.value().points())
                        .toList()
                : List.of();
    }

    /** The fewest cards win, and a tie is shared. */
    static Result result(UnoState state) {
        if (state.moves() == 0) {
            return Result.undecided(state.scores());
        }
        TableSnapshot layout = state.layout();
        List<Integer> seats = IntStream.range(0, layout.seats()).boxed().toList();
        int fewest = Collections.min(layout.counts());
        List<Integer> winners =
                seats.stream().filter(seat -> layout.count(seat) == fewest).toList();
        int prize = state.options().rules() == Preset.SIMPLE
                ? 1
                : seats.stream().flatMap(seat -> points(state, seat).stream()).reduce(0, Integer::sum);
        return new Result(
                winners,
                seats.stream()
                        .map(seat -> state.scores().get(seat) + (winners.contains(seat) ? prize : 0))
                        .toList());
    }

    private static boolean winsMatch(UnoOptions options, int score) {
        return options.rules() == Preset.OFFICIAL && score >= options.target();
    }

    private static List<Integer> totals(UnoState state) {
        return Objects.requireNonNull(state.result()).scores();
    }
}
