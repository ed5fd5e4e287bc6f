package dev.recess.games.uno.bots;

import dev.recess.games.uno.rules.Referee;
import dev.recess.games.uno.rules.UnoOptions;
import dev.recess.games.uno.rules.UnoState;
import dev.recess.games.uno.table.HandInference;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Pile;
import dev.recess.games.uno.table.Rulebook;
import dev.recess.games.uno.table.TableSnapshot;
import dev.recess.games.uno.table.Turn;
import dev.recess.games.uno.table.UnoMove;
import java.util.List;
import java.util.random.RandomGenerator;

/** All that the seat on turn may know, and so all that a bot is given. */
final class SeatKnowledge {

    /** How often a sampled +4 is a bluff. */
    private static final double BLUFFS = 0.2;

    private final UnoOptions options;
    private final Rulebook rules;
    private final List<UnoMove> moves;
    private final Turn turn;
    private final Pile hand;
    private final Pile discard;
    private final List<Integer> counts;
    private final HandInference[] inferences;
    /** The deck and the other hands together, worked out from the visible cards. */
    private final Pile unseen;

    private SeatKnowledge(UnoOptions options, TableSnapshot layout, List<UnoMove> moves) {
        this.options = options;
        this.moves = moves;
        rules = options.rulebook();
        turn = layout.turn();
        hand = new Pile(layout.hands().get(turn.seat()));
        discard = new Pile(layout.discard());
        counts = layout.counts();
        inferences = layout.clues().stream().map(HandInference::new).toArray(HandInference[]::new);
        unseen = options.rules().deck();
        hand.list().forEach(card -> unseen.take(card.bit()));
        discard.list().forEach(card -> unseen.take(card.bit()));
    }

    static SeatKnowledge of(UnoState state) {
        return new SeatKnowledge(state.options(), state.layout(), Referee.turnMoves(state));
    }

    UnoOptions options() {
        return options;
    }

    List<UnoMove> moves() {
        return moves;
    }

    /**
     * The offered move that a choice stands for. One with the UNO call is offered first, so that is never forgotten.
     */
    UnoMove offered(UnoMove choice) {
        return moves.stream().filter(choice::means).findFirst().orElseThrow();
    }

    /** A table as it might be: the unseen cards are dealt at random, in keeping with the inferences. Play on a copy. */
    MutableTable sampleDeal(RandomGenerator random) {
        Pile deck = new Pile(unseen);
        deck.shuffle(random);
        Pile[] hands = new Pile[counts.size()];
        for (int seat = 0; seat < hands.length; seat++) {
            hands[seat] = seat == turn.seat() ? new Pile(hand) : new Pile();
            for (int card = hands[seat].size(); card < counts.get(seat); card++) {
                hands[seat].add(deck.take(inferences[seat].possible(card)));
            }
        }
        // The cards that an inference ruled out were passed over, and would all lie on top.
        deck.shuffle(random);
        MutableTable table = new MutableTable(rules, random, hands, inferences, deck, new Pile(discard), turn);
        table.setBluff(random.nextDouble() < BLUFFS);
        return table;
    }
}
