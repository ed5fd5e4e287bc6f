package dev.recess.games.uno.bots;

import dev.recess.game.Dice;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.UnoMove;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/**
 * The expert bot: Monte Carlo search. It tries each move on the same sampled deals, plays them out with the {@link
 * HeuristicBot}, and makes the one that won most. Moves that fall well behind are dropped on the way.
 */
final class MonteCarloBot {

    private static final int DEALS = 200;

    /** The limit for all moves together, so that a big hand costs no more than a small one. */
    private static final int PLAYOUTS = 600;

    /** A round that is still open after this many moves is judged by the card counts. */
    private static final int HORIZON = 40;

    /** Wins credited to the heuristic's own move, so that it is not overruled by a little luck. */
    private static final double HEAD_START = 2;

    /** A move is dropped when it trails by this many times the root of the deals: about 1.5 standard errors. */
    private static final double MARGIN = 0.75;

    private static final class Candidate {
        final UnoMove move;
        double wins;

        Candidate(UnoMove move, double wins) {
            this.move = move;
            this.wins = wins;
        }
    }

    private MonteCarloBot() {}

    static UnoMove choose(SeatKnowledge knowledge, Dice dice) {
        UnoMove heuristic = HeuristicBot.choose(knowledge);
        List<Candidate> running = knowledge.moves().stream()
                .map(knowledge::offered)
                .distinct()
                .map(move -> new Candidate(move, move.equals(heuristic) ? HEAD_START : 0))
                .collect(Collectors.toCollection(ArrayList::new));
        HeuristicBot player = new HeuristicBot(knowledge.options());
        // Sampled cards need no secrecy, and the dice are too slow for them.
        SplittableRandom random = new SplittableRandom(dice.nextLong());
        // Where one move can draw half the deck, a playout costs twice as much.
        int limit = knowledge.options().drawUntilPlayable() ? PLAYOUTS / 2 : PLAYOUTS;
        int playouts = 0;
        for (int deal = 1; deal <= DEALS && playouts < limit && running.size() > 1; deal++) {
            MutableTable sampled = knowledge.sampleDeal(random);
            for (Candidate candidate : running) {
                candidate.wins += playOut(sampled.copy(), candidate.move, player);
            }
            playouts += running.size();
            double least = leader(running).wins - HEAD_START - MARGIN * Math.sqrt(deal);
            running.removeIf(candidate -> candidate.wins < least);
        }
        return leader(running).move;
    }

    private static Candidate leader(List<Candidate> running) {
        return Collections.max(running, Comparator.comparingDouble(candidate -> candidate.wins));
    }

    private static double playOut(MutableTable table, UnoMove first, HeuristicBot player) {
        int me = table.seat();
        for (int moves = 0; moves < HORIZON; moves++) {
            int mover = table.seat();
            table.rules().make(table, moves == 0 ? first : player.choose(table));
            if (table.hand(mover).empty()) {
                return mover == me ? 1 : 0;
            }
        }
        return chances(table, me);
    }

    /** A rough chance of winning: the fewer cards, the better. */
    private static double chances(MutableTable table, int me) {
        double all = 0;
        for (int seat = 0; seat < table.seats(); seat++) {
            all += 1.0 / (table.hand(seat).size() + 2);
        }
        return 1.0 / (table.hand(me).size() + 2) / all;
    }
}
