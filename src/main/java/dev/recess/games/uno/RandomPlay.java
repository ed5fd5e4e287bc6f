package dev.recess.games.uno;

import dev.recess.game.Dice;
import java.util.List;

/** The easy bot: any legal move, except that it never draws or keeps a card when it could play one. */
final class RandomPlay {

    private RandomPlay() {}

    static UnoMove choose(SeatKnowledge knowledge, Dice dice) {
        List<UnoMove> plays =
                knowledge.moves().stream().filter(move -> move.card() != null).toList();
        return dice.pick(plays.isEmpty() ? knowledge.moves() : plays);
    }
}
