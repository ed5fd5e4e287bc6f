package dev.recess.games.uno.bots;

import dev.recess.game.Dice;
import dev.recess.games.uno.table.UnoMove;
import java.util.List;

/** The easy bot: any legal move, except that it never draws or keeps a card when it could play one. */
final class RandomBot {

    private RandomBot() {}

    static UnoMove choose(SeatKnowledge knowledge, Dice dice) {
        List<UnoMove> plays =
                knowledge.moves().stream().filter(move -> move.card() != null).toList();
        return dice.pick(plays.isEmpty() ? knowledge.moves() : plays);
    }
}
