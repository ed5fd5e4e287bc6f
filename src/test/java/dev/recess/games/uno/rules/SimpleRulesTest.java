package dev.recess.games.uno.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.Fields;
import dev.recess.game.Player;
import dev.recess.game.Result;
import dev.recess.game.Seats;
import dev.recess.game.Standing;
import dev.recess.games.uno.Scene;
import dev.recess.games.uno.UnoView;
import dev.recess.games.uno.table.Card;
import dev.recess.games.uno.table.Color;
import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.UnoMove;
import dev.recess.games.uno.table.Value;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Unless a test says otherwise, a red 5 is on top and the deck holds yellow numbers. */
class SimpleRulesTest {

    @Test
    void theDefaultIsSimpleWithNoTimerForTwoToFive() {
        UnoOptions options = UnoOptions.read(Fields.NONE);
        assertThat(options)
                .isEqualTo(new UnoOptions(
                        Preset.SIMPLE, 0, BotLevel.NORMAL, false, false, false, false, false, 500, true));
        assertThat(Scene.UNO.seats(options)).isEqualTo(Seats.party(2, 5));
        assertThat(Scene.simple().dealt(1, 2).round().deadline()).isEmpty();
    }

    @Test
    void sixtyCardsAreOneOfEachInFourColoursAndFourOfEachWild() {
        List<Card> deck = Preset.SIMPLE.deck().list();
        assertThat(deck).hasSize(60);
        assertThat(deck.stream().filter(card -> !card.wild())).hasSize(52).doesNotHaveDuplicates();
        assertThat(Collections.frequency(deck, Scene.card("wC"))).isEqualTo(4);
        assertThat(Collections.frequency(deck, Scene.card("wF"))).isEqualTo(4);
    }

    @Test
    void fiveCardsAreDealtEachAndOneIsTurned() {
        UnoView view = Scene.simple().dealt(1, 4).view();
        assertThat(view.counts()).containsExactly(5, 5, 5, 5);
        assertThat(view.discardPile()).isEqualTo(1);
        assertThat(view.drawPile()).isEqualTo(39);
    }

    @Test
    void aTurnedWildGoesBackAndATurnedActionHasNoEffectSoSeatZeroStartsClockwise() {
        Set<Value> turned = new HashSet<>();
        for (int seed = 0; seed < 200; seed++) {
            Scene scene = Scene.simple().dealt(seed, 3);
            turned.add(scene.view().top().value());
            assertThat(scene.view().color()).isEqualTo(scene.view().top().color());
            assertThat(scene.onTurn()).isZero();
            assertThat(scene.view().direction()).isEqualTo(1);
            assertThat(scene.counts()).containsExactly(5, 5, 5);
        }
        assertThat(turned).contains(Value.SKIP, Value.REVERSE, Value.DRAW2).noneMatch(Value::wild);
    }

    @Test
    void aCardMatchesTheColourOrTheValue() {
        Scene scene = Scene.simple().hands("r1 g5 b7", "g1");
        assertThat(scene.moves()).containsExactly(Scene.playing("r1"), Scene.playing("g5"));
        scene.refuses(Scene.playing("b7"), "uno.refusal.match.red");
        assertThat(scene.play("g5").view().color()).isEqualTo(Color.GREEN);
    }

    @Test
    void aRedSkipGoesOnABlueSkip() {
        assertThat(Scene.simple().discard("bS").hands("rS rR", "g1").moves()).containsExactly(Scene.playing("rS"));
    }

    @Test
    void aWildGoesOnAnythingAndNamesItsColourInTheSameMove() {
        Scene scene = Scene.simple().hands("wC wC b1", "r1 g1");
        assertThat(scene.moves()).extracting(UnoMove::color).containsExactlyElementsOf(Color.PLAIN);
        scene.refuses(Scene.playing("wC"), "uno.refusal.needs-color");
        scene.refuses(UnoMove.play(Scene.card("wC"), Color.WILD), "uno.refusal.needs-color");
        scene.play("wC", Color.GREEN);
        assertThat(scene.view().top()).isEqualTo(Scene.card("wC"));
        assertThat(scene.moves()).containsExactly(Scene.playing("g1"));
        scene.refuses(Scene.playing("r1"), "uno.refusal.color.green");
    }

    @Test
    void aPlayerDrawsOnlyWithNothingPlayable() {
        Scene.simple().hands("r1 b2", "g1").refuses(UnoMove.DRAW, "uno.refusal.must-play");
        assertThat(Scene.simple().hands("b2", "g1").moves()).containsExactly(UnoMove.DRAW);
    }

    @Test
    void drawingOneCardEndsTheTurnEvenIfItFits() {
        Scene scene = Scene.simple().deck("y1 r9").hands("b2", "g1").draw();
        assertThat(scene.hand(0)).isEqualTo(Scene.cards("b2 r9"));
        assertThat(scene.onTurn()).isEqualTo(1);
    }

    @Test
    void skipPassesOverTheNextPlayer() {
        assertThat(Scene.simple().hands("rS b1", "g1", "g2").play("rS").onTurn())
                .isEqualTo(2);
        assertThat(Scene.simple().hands("rS b1", "g1").play("rS").onTurn()).isZero();
    }

    @Test
    void reverseTurnsTheDirection() {
        Scene scene = Scene.simple().hands("rR b1", "g1", "g2").play("rR");
        assertThat(scene.view().direction()).isEqualTo(-1);
        assertThat(scene.onTurn()).isEqualTo(2);
        assertThat(scene.draw().onTurn()).isEqualTo(1);
    }

    @Test
    void afterReverseWithTwoPlayersTheOtherPlaysNext() {
        assertThat(Scene.simple().hands("rR b1", "g1").play("rR").onTurn()).isEqualTo(1);
    }

    @Test
    void plusTwoMakesTheNextPlayerDrawTwoAndLoseTheTurn() {
        Scene scene = Scene.simple().hands("rD b1", "gD", "g2").play("rD");
        assertThat(scene.counts()).containsExactly(1, 3, 1);
        assertThat(scene.onTurn()).isEqualTo(2);
        assertThat(scene.view().events())
                .containsExactly(Event.play(0, Scene.playing("rD")), Event.draw(1, 2), Event.Type.SKIP.by(1));
    }

    @Test
    void plusFourMakesTheNextPlayerDrawFourAndThenPlay() {
        Scene scene = Scene.simple().hands("wF r1", "g1", "g2").play("wF", Color.GREEN);
        assertThat(scene.counts()).containsExactly(1, 5, 1);
        assertThat(scene.onTurn()).isEqualTo(1);
        assertThat(scene.moves()).containsExactly(Scene.playing("g1"));
    }

    @Test
    void anEmptyDeckIsRefilledFromTheWholeDiscardPileAndTheTableIsTold() {
        Scene scene = Scene.simple()
                .deck("")
                .discard("b1 b3 b4 b6 b7 b8 b9 r5")
                .hands("g2", "y2")
                .draw();
        assertThat(scene.view().top()).isNotEqualTo(Scene.card("r5"));
        assertThat(scene.view().discardPile()).isEqualTo(1);
        assertThat(scene.view().drawPile()).isEqualTo(6);
        assertThat(scene.view().events())
                .contains(Event.Type.RESHUFFLE.showing(scene.view().top()));
    }

    @Test
    void takingTheLastCardOfTheDeckDoesNotReshuffleYet() {
        Scene scene =
                Scene.simple().deck("y1").discard("b1 r5").hands("g2", "y2").draw();
        assertThat(scene.view().drawPile()).isZero();
        assertThat(scene.view().discardPile()).isEqualTo(2);
    }

    @Test
    void aReshuffleInTheMiddleOfAPenaltyReplacesTheChosenColour() {
        Scene scene = Scene.simple()
                .deck("y1")
                .discard("r1 r2 r3 r5")
                .hands("wF b1", "g1")
                .play("wF", Color.BLUE);
        assertThat(scene.counts()).containsExactly(1, 5);
        assertThat(scene.view().color()).isEqualTo(Color.RED);
        assertThat(scene.onTurn()).isEqualTo(1);
    }

    @Test
    void plusTwoStillCostsTheTurnAfterAReshuffle() {
        Scene scene = Scene.simple()
                .deck("")
                .discard("b1 b2 b3 b4 b6 b7 r5")
                .hands("rD b9", "g1", "g2")
                .play("rD");
        assertThat(scene.view().top()).isNotEqualTo(Scene.card("rD"));
        assertThat(scene.onTurn()).isEqualTo(2);
    }

    @Test
    void ifOnlyWildsAreLeftOneIsTurnedAndTheColourStays() {
        Scene scene = Scene.simple()
                .deck("")
                .discard("wC")
                .hands("wC b1", "g1")
                .play("wC", Color.BLUE)
                .draw();
        assertThat(scene.events()).contains(Event.Type.RESHUFFLE);
        assertThat(scene.view().top().wild()).isTrue();
        assertThat(scene.view().color()).isEqualTo(Color.BLUE);
    }

    @Test
    void whereTooFewCardsRemainAPlayerDrawsWhatThereIs() {
        assertThat(Scene.simple()
                        .deck("y1")
                        .hands("wF b1", "g1")
                        .play("wF", Color.BLUE)
                        .counts())
                .containsExactly(1, 3);
        Scene nothingLeft = Scene.simple().deck("").hands("b1", "g1").draw();
        assertThat(nothingLeft.counts()).containsExactly(1, 1);
        assertThat(nothingLeft.onTurn()).isEqualTo(1);
    }

    @Test
    void aPlayerSeesTheirOwnHandAndEveryonesCount() {
        Scene scene = Scene.simple().hands("r1 b2", "g1");
        assertThat(UnoView.of(scene.round().state(), 1).hand()).containsExactly(Scene.card("g1"));
        assertThat(scene.view().hand()).isEmpty();
        assertThat(scene.counts()).containsExactly(2, 1);
    }

    @Test
    void aRefusedMoveCostsNothingAndSaysWhy() {
        Scene scene = Scene.simple().hands("r1 b2", "r2");
        scene.refuses(Scene.playing("r2"), "uno.refusal.not-held");
        scene.refuses(UnoMove.CHALLENGE, "refusal.illegal-move");
        scene.refuses(UnoMove.UNO, "uno.refusal.no-call");
        assertThat(scene.play("r1").counts()).containsExactly(1, 1);
    }

    @Test
    void theFirstToPlayTheirLastCardWins() {
        assertThat(Scene.simple().hands("r1", "g1").play("r1").round().result())
                .isEqualTo(new Result(List.of(0), List.of(1, 0)));
    }

    @Test
    void aLastPlusTwoOrPlusFourIsStillDrawn() {
        assertThat(Scene.simple().hands("rD", "g1").play("rD").counts()).containsExactly(0, 3);
        assertThat(Scene.simple().hands("wF", "g1").play("wF", Color.RED).counts())
                .containsExactly(0, 5);
    }

    @Test
    void roundWinsAreTallied() {
        Scene scene = Scene.simple().dealt("next", List.of(new Player(false, 2, null), new Player(true, 1, null)));
        assertThat(scene.view().scores()).containsExactly(2, 1);

        Scene won = Scene.simple().hands("r1", "g1").bringing(new Standing(2, List.of()), new Standing(1, List.of()));
        assertThat(won.play("r1").round().result().scores()).containsExactly(3, 1);
    }

    @Test
    void afterAThousandMovesTheFewestCardsWin() {
        Scene scene = Scene.simple().deck("").hands("b1 b2", "g1");
        for (int move = 0; move < 999; move++) {
            scene.draw();
        }
        assertThat(scene.round().finished()).isFalse();
        assertThat(scene.draw().round().result().winners()).containsExactly(1);
    }

    @Test
    void whenTimeIsCalledTheFewestCardsWinAndATieIsShared() {
        assertThat(Scene.simple()
                        .hands("r1 b1", "g1 g2", "g3")
                        .play("r1")
                        .round()
                        .stop()
                        .result())
                .isEqualTo(new Result(List.of(0, 2), List.of(1, 0, 1)));
    }

    @Test
    void theTurnTimerMakesALegalMoveForASlowPlayer() {
        Scene scene = new Scene(Map.of("turnSeconds", 10)).hands("r1 b2", "g7");
        assertThat(scene.after(9_999).onTurn()).isZero();
        assertThat(scene.after(1).events()).containsExactly(Event.Type.TIMEOUT, Event.Type.PLAY);
        assertThat(scene.round().deadline()).hasValue(20_000);
        assertThat(scene.after(10_000).counts()).containsExactly(1, 2);
    }
}
