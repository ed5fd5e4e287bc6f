package dev.recess.games.uno.bots;

import dev.recess.games.uno.amendments.Challenge;
import dev.recess.games.uno.rules.Preset;
import dev.recess.games.uno.rules.UnoOptions;
import dev.recess.games.uno.table.Card;
import dev.recess.games.uno.table.Color;
import dev.recess.games.uno.table.Kinds;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Phase;
import dev.recess.games.uno.table.UnoMove;
import dev.recess.games.uno.table.Value;
import java.util.SplittableRandom;

/**
 * The normal bot, the hint, and every player in the expert's playouts. It gives each possible play a score and makes
 * the best. Of the other hands it reads only the sizes and the inferences.
 */
final class HeuristicBot {

    // Scores are counted in cards of the new colour left in the hand. They were fitted on two-player simple rounds.
    private static final double LACKED_BY_NEXT = 0.5;
    private static final double COLOR_DISCARDED = 0.1;
    private static final double SAME_VALUE_HELD = -2;
    private static final double SKIP = -2;
    private static final double PLUS_TWO = 3;
    private static final double PLAYS_AGAIN = 4;
    private static final double CHANGE = -12;
    private static final double PLUS_FOUR = -11;
    private static final double PLUS_FOUR_AT_LAST_CARD = 14;

    // These two belong to other rules, and were not fitted.
    private static final double BLUFF = -8;
    private static final double CARD_SWAPPED_AWAY = 3;

    /** A player with this many cards left has probably held the colour, so their +4 is worth a challenge. */
    private static final int SUSPICIOUS_HAND = 5;

    private final UnoOptions options;

    HeuristicBot(UnoOptions options) {
        this.options = options;
    }

    static UnoMove choose(SeatKnowledge knowledge) {
        // Any deal will do, since the hidden cards are not looked at.
        return knowledge.offered(
                new HeuristicBot(knowledge.options()).choose(knowledge.sampleDeal(new SplittableRandom(0))));
    }

    UnoMove choose(MutableTable table) {
        long playable = table.rules().playable(table) & table.hand().kinds();
        if (playable == Kinds.NONE) {
            return withoutACard(table);
        }
        Color favourite = (playable & Kinds.of(Color.WILD)) == Kinds.NONE ? Color.WILD : favourite(table);
        Card best = Long.bitCount(playable) == 1 ? Kinds.first(playable) : best(table, playable, favourite);
        UnoMove play = UnoMove.play(best, best.wild() ? favourite : null);
        return options.sevenZero() && play.plays(Value.SEVEN) ? play.aimedAt(leader(table)) : play;
    }

    private Card best(MutableTable table, long playable, Color favourite) {
        Card best = Kinds.first(playable);
        double most = Double.NEGATIVE_INFINITY;
        for (long left = playable; left != Kinds.NONE; left &= left - 1) {
            Card card = Kinds.first(left);
            double score = score(table, card, card.wild() ? favourite : card.color());
            if (score > most) {
                best = card;
                most = score;
            }
        }
        return best;
    }

    private double score(MutableTable table, Card card, Color color) {
        int twins = card.wild() ? 0 : table.hand().count(Kinds.of(card.value())) - 1;
        return colorScore(table, color) + SAME_VALUE_HELD * twins + effect(table, card);
    }

    private double effect(MutableTable table, Card card) {
        return switch (card.value()) {
            case SKIP -> SKIP + followUp(table, card);
            case DRAW2 -> PLUS_TWO + followUp(table, card);
            case CHANGE -> CHANGE;
            case DRAW4 ->
                PLUS_FOUR
                        + PLUS_FOUR_AT_LAST_CARD
                                / table.hand(table.after(table.seat())).size()
                        + (bluffs(table) ? BLUFF : 0);
            case SEVEN -> swapGain(table, leader(table));
            case ZERO -> swapGain(table, table.before(table.seat()));
            default -> 0;
        };
    }

    /** How good it is to leave this colour on the table. */
    private static double colorScore(MutableTable table, Color color) {
        int next = table.after(table.seat());
        int lacking = table.inferences(next).countWithout(Kinds.of(color));
        return table.hand().count(color)
                + (lacking == 0
                        ? 0
                        : LACKED_BY_NEXT * lacking / table.hand(next).size())
                + COLOR_DISCARDED * table.discard().count(color);
    }

    /** With two players, a card that skips is best played when another can follow it. */
    private static double followUp(MutableTable table, Card card) {
        long fitting = Kinds.of(card.color()) | Kinds.of(card.value());
        return table.seats() == 2 && table.hand().count(fitting) > 1 ? PLAYS_AGAIN : 0;
    }

    private boolean bluffs(MutableTable table) {
        return options.rules() == Preset.OFFICIAL && table.hand().holds(Kinds.of(table.color()));
    }

    private double swapGain(MutableTable table, int giver) {
        return options.sevenZero()
                ? CARD_SWAPPED_AWAY
                        * (table.hand().size() - 1 - table.hand(giver).size())
                : 0;
    }

    private UnoMove withoutACard(MutableTable table) {
        if (table.phase() == Phase.COLOR) {
            return UnoMove.pick(favourite(table));
        }
        boolean suspicious = options.rules() == Preset.OFFICIAL
                && Challenge.open(table.phase(), table.top())
                && table.hand(table.before(table.seat())).size() >= SUSPICIOUS_HAND;
        return suspicious ? UnoMove.CHALLENGE : UnoMove.DRAW;
    }

    private static Color favourite(MutableTable table) {
        Color best = Color.RED;
        double most = Double.NEGATIVE_INFINITY;
        for (Color color : Color.PLAIN) {
            double score = colorScore(table, color);
            if (score > most) {
                best = color;
                most = score;
            }
        }
        return best;
    }

    /** The other seat with the fewest cards. */
    private static int leader(MutableTable table) {
        int leader = table.after(table.seat());
        for (int seat = table.after(leader); seat != table.seat(); seat = table.after(seat)) {
            leader = table.hand(seat).size() < table.hand(leader).size() ? seat : leader;
        }
        return leader;
    }
}
