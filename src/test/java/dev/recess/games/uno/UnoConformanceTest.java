package dev.recess.games.uno;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.Dice;
import dev.recess.game.GameConformance;
import dev.recess.games.uno.rules.Preset;
import dev.recess.games.uno.rules.UnoOptions;
import dev.recess.games.uno.rules.UnoState;
import dev.recess.games.uno.table.Card;
import dev.recess.games.uno.table.Color;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Phase;
import dev.recess.games.uno.table.TableSnapshot;
import dev.recess.games.uno.table.UnoMove;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The default rules, with each bot level and with a timer. */
class UnoConformanceTest extends GameConformance<UnoOptions, UnoState, UnoMove> {

    @Override
    protected Uno game() {
        return new Uno();
    }

    @Override
    protected List<Map<String, Object>> optionSets() {
        return List.of(Map.of(), Map.of("turnSeconds", 10), Map.of("botLevel", "easy"), Map.of("botLevel", "expert"));
    }

    /** Deals the seat a new hand from its own cards and the deck, and turns a bluff into none or back. */
    @Override
    protected UnoState withAnotherSecret(UnoState state, int seat, Dice dice) {
        if (state.result() != null) {
            // The hands have been turned up.
            return state;
        }
        MutableTable table = state.mutableTable(dice);
        int count = table.hand(seat).size();
        table.hand(seat).moveAllTo(table.deck());
        table.deck().shuffle(new SplittableRandom(dice.nextLong()));
        while (table.hand(seat).size() < count) {
            table.dealOne(seat);
        }
        table.setBluff(!table.bluff());
        return new UnoState(
                state.options(),
                table.snapshot(),
                state.moves(),
                state.since(),
                state.calls(),
                state.history(),
                state.scores(),
                state.sheet(),
                state.feats(),
                state.result());
    }

    @Override
    public Map<String, Object> untimedOptions() {
        return Map.of("turnSeconds", 0);
    }

    @Override
    protected void checkInvariants(UnoState state) {
        TableSnapshot layout = state.layout();
        int[] missing = new int[Card.ALL.size()];
        state.options().rules().deck().list().forEach(card -> missing[card.kind()]++);
        Stream.concat(layout.hands().stream(), Stream.of(layout.deck(), layout.discard()))
                .forEach(cards -> cards.list().forEach(card -> missing[card.kind()]--));
        assertThat(Arrays.equals(missing, new int[missing.length]))
                .as("every card is there once")
                .isTrue();
        assertThat(UnoView.of(state, 0).hands() == null).isEqualTo(state.result() == null);
        if (state.result() != null && state.options().rules() == Preset.OFFICIAL) {
            UnoView.RoundScoring scoring = UnoView.of(state, null).scoring();
            int counted = scoring.points().stream().flatMap(List::stream).reduce(0, Integer::sum);
            assertThat(state.result().winners())
                    .allMatch(seat -> scoring.sheet().get(seat).equals(List.of(counted)));
            assertThat(scoring.champions())
                    .isEqualTo(
                            counted >= state.options().target() ? state.result().winners() : List.of());
        }
        assertThat(layout.turn().owed() > 0).isEqualTo(layout.turn().phase() == Phase.PENALTY);
        assertThat(layout.turn().color() == Color.WILD).isEqualTo(layout.turn().phase() == Phase.COLOR);
    }
}
