package dev.recess.games.uno;

import dev.recess.base.Named;
import dev.recess.game.Bot;

/** How well the computer plays. */
enum BotLevel implements Named {
    EASY,
    NORMAL,
    EXPERT;

    Bot<UnoMove> bot(SeatKnowledge knowledge) {
        return (dice, hurry) -> switch (this) {
            case EASY -> RandomPlay.choose(knowledge, dice);
            case NORMAL -> Heuristic.choose(knowledge);
            case EXPERT -> hurry ? Heuristic.choose(knowledge) : Search.choose(knowledge, dice);
        };
    }
}
