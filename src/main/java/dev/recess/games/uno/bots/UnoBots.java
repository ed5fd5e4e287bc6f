package dev.recess.games.uno.bots;

import dev.recess.game.Bot;
import dev.recess.games.uno.rules.BotLevel;
import dev.recess.games.uno.rules.UnoState;
import dev.recess.games.uno.table.UnoMove;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the bot for a seat, and gives it only that seat's {@link SeatKnowledge}. */
public final class UnoBots {
    private UnoBots() {}

    /** Null when the seat has nothing to do. The easy bot never calls or catches out of turn. */
    public static @Nullable Bot<UnoMove> forSeat(UnoState state, int seat) {
        BotLevel level = state.options().botLevel();
        List<UnoMove> outOfTurn = state.calls().moves(seat);
        if (level != BotLevel.EASY && !outOfTurn.isEmpty()) {
            return (dice, hurry) -> outOfTurn.get(0);
        }
        return state.waitsFor(seat) ? onTurn(level, SeatKnowledge.of(state)) : null;
    }

    /** The normal bot's move for the seat on turn. */
    public static UnoMove suggest(UnoState state) {
        return HeuristicBot.choose(SeatKnowledge.of(state));
    }

    static Bot<UnoMove> onTurn(BotLevel level, SeatKnowledge knowledge) {
        return (dice, hurry) -> switch (level) {
            case EASY -> RandomBot.choose(knowledge, dice);
            case NORMAL -> HeuristicBot.choose(knowledge);
            case EXPERT -> hurry ? HeuristicBot.choose(knowledge) : MonteCarloBot.choose(knowledge, dice);
        };
    }
}
