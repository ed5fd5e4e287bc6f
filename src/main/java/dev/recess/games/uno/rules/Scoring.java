package dev.recess.games.uno.rules;

import dev.recess.game.Player;
import dev.recess.game.Result;
import dev.recess.games.uno.table.TableSnapshot;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Who wins a round, and what it is worth: one round won under the simple rules, the others' cards under the official.
 */
public final class Scoring {

    /** The points that win an official match. */
    public static final int TARGET = 500;

    private Scoring() {}

    /** The scores that a round starts from. After a match has been won, a new one begins. */
    public static List<Integer> carried(Preset rules, List<Player> players) {
        boolean newMatch = rules == Preset.OFFICIAL && players.stream().anyMatch(player -> player.score() >= TARGET);
        return players.stream().map(player -> newMatch ? 0 : player.score()).toList();
    }

    /** The fewest cards win, and a tie is shared. */
    static Result result(Preset rules, TableSnapshot layout, List<Integer> carried) {
        int fewest = Collections.min(layout.counts());
        List<Integer> winners = IntStream.range(0, layout.seats())
                .filter(seat -> layout.count(seat) == fewest)
                .boxed()
                .toList();
        int prize = rules == Preset.SIMPLE ? 1 : pointsOfLosers(layout, fewest);
        return new Result(
                winners,
                IntStream.range(0, layout.seats())
                        .mapToObj(seat -> carried.get(seat) + (winners.contains(seat) ? prize : 0))
                        .toList());
    }

    private static int pointsOfLosers(TableSnapshot layout, int fewest) {
        return layout.hands().stream()
                .filter(hand -> hand.size() > fewest)
                .flatMap(hand -> hand.list().stream())
                .mapToInt(card -> card.value().points())
                .sum();
    }
}
