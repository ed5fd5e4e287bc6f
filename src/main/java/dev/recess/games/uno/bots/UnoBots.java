package dev.recess.games.uno.bots;

import dev.recess.game.Bot;
import dev.recess.games.uno.rules.BotLevel;
import dev.recess.games.uno.rules.Referee;
import dev.recess.games.uno.rules.UnoState;
import dev.recess.games.uno.table.Calls;
import dev.recess.games.uno.table.Pile;
import dev.recess.games.uno.table.UnoMove;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the bot for a seat, and gives it only that seat's {@link SeatKnowledge}. */
public final class UnoBots {
    /** How long a catch is left to the people at the table. */
    private static final long CATCH_HEAD_START_MILLIS = 4_000;

    // Where cards can jump in, a bot takes this many of its usual pauses, so that people can get there first.
    private static final int PAUSES_ON_TURN = 2;
    private static final int PAUSES_TO_JUMP_IN = 3;

    private UnoBots() {}

    /** Null when the seat has nothing to do. The easy bot never acts out of turn. */
    public static @Nullable Bot<UnoMove> forSeat(UnoState state, int seat) {
        BotLevel level = state.options().botLevel();
        List<UnoMove> outOfTurn = level == BotLevel.EASY ? List.of() : Referee.movesOutOfTurn(state, seat);
        if (!outOfTurn.isEmpty()) {
            return (dice, hurry) -> outOfTurn(state, seat, outOfTurn);
        }
        return state.waitsFor(seat) ? onTurn(level, SeatKnowledge.of(state)) : null;
    }

    /** While a catch is open a bot does not even take its turn, since that could end the chance to catch. */
    public static long waitsUntil(UnoState state, int seat, long pause) {
        int pauses = state.waitsFor(seat) ? PAUSES_ON_TURN : PAUSES_TO_JUMP_IN;
        long until = state.options().jumpIn() ? state.since() + pauses * pause : 0;
        for (Calls.Owing each : state.calls().owing()) {
            if (each.catchable() && each.seat() != seat) {
                until = Math.max(until, each.from() + CATCH_HEAD_START_MILLIS);
            }
        }
        // So that the turn timer does not run out on a bot.
        long limit = state.options().turnSeconds() * 1_000L;
        return limit > 0 && state.waitsFor(seat) ? Math.min(until, state.since() + limit - 1) : until;
    }

    /** The normal bot's move for the seat on turn. */
    public static UnoMove suggest(UnoState state) {
        return HeuristicBot.choose(SeatKnowledge.of(state));
    }

    /** A jump-in is made with the colour that the seat holds most of, or a swap with the smallest hand. */
    private static UnoMove outOfTurn(UnoState state, int seat, List<UnoMove> offered) {
        if (offered.get(0).card() == null) {
            return offered.contains(UnoMove.UNO) ? UnoMove.UNO : offered.get(0);
        }
        Pile hand = new Pile(state.layout().hands().get(seat));
        // Of equal moves this takes the first, which is the one with the UNO call.
        return Collections.max(
                offered.stream().filter(move -> move.card() != null).toList(), Comparator.comparingInt(move -> {
                    Integer partner = move.target();
                    return partner == null
                            ? hand.count(move.colorAfter())
                            : -state.layout().count(partner);
                }));
    }

    static Bot<UnoMove> onTurn(BotLevel level, SeatKnowledge knowledge) {
        return (dice, hurry) -> switch (level) {
            case EASY -> RandomBot.choose(knowledge, dice);
            case NORMAL -> HeuristicBot.choose(knowledge);
            case EXPERT -> hurry ? HeuristicBot.choose(knowledge) : MonteCarloBot.choose(knowledge, dice);
        };
    }
}
