package dev.recess.games.uno.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.games.uno.Scene;
import dev.recess.games.uno.table.Color;
import dev.recess.games.uno.table.UnoMove;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class HouseRulesTest {

    @ParameterizedTest
    @EnumSource
    void plusTwosStackUntilSomeoneDrawsThemAll(Preset rules) {
        Scene scene = Scene.under(rules.id(), "stacking")
                .hands("rD b1 b2", "gD r1 r2", "g3")
                .play("rD");
        assertThat(scene.moves()).containsExactly(Scene.playing("gD"), UnoMove.DRAW);
        assertThat(scene.play("gD").view().owed()).isEqualTo(4);
        assertThat(scene.draw().counts()).containsExactly(2, 2, 5);
        assertThat(scene.onTurn()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"simple, 2", "official, 0"})
    void aPlusFourStacksOnAPlusTwoButNotTheOtherWayAndSkipsAsThePresetSays(String rules, int next) {
        Scene scene = Scene.under(rules, "stacking")
                .hands("rD b1 b2", "wF b3 b4", "gD")
                .play("rD")
                .play("wF", Color.GREEN);
        scene.refuses(Scene.playing("gD"), "uno.refusal.penalty");
        assertThat(scene.draw().counts()).containsExactly(2, 2, 7);
        assertThat(scene.onTurn()).isEqualTo(next);
    }

    @Test
    void aBlufferDrawsTheWholeStack() {
        Scene scene = Scene.official("stacking")
                .hands("rD b1 b2", "wF r3 b4", "g1")
                .play("rD")
                .play("wF", Color.GREEN);
        assertThat(scene.make(UnoMove.CHALLENGE).counts()).containsExactly(2, 8, 1);
    }

    @Test
    void aStackThatEndsTheRoundIsStillDrawn() {
        assertThat(Scene.simple("stacking")
                        .hands("rD b1", "gD")
                        .play("rD")
                        .play("gD")
                        .counts())
                .containsExactly(5, 0);
    }

    @ParameterizedTest
    @EnumSource
    void aPlayerDrawsUntilACardIsPlayableAndThenPlaysIt(Preset rules) {
        Scene scene = Scene.under(rules.id(), "drawUntilPlayable")
                .deck("y1 r9 y2 y3")
                .hands("b1", "g1")
                .draw();
        assertThat(scene.hand(0)).isEqualTo(Scene.cards("b1 y3 y2 r9"));
        assertThat(scene.moves().contains(UnoMove.KEEP)).isEqualTo(rules == Preset.OFFICIAL);
        assertThat(scene.play("r9").onTurn()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource
    void drawingStopsWhenTheCardsRunOut(Preset rules) {
        Scene scene =
                Scene.under(rules.id(), "drawUntilPlayable").hands("b1", "g1").draw();
        assertThat(scene.counts()).containsExactly(8, 1);
        assertThat(scene.onTurn()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource
    void aSevenSwapsHandsWithAChosenPlayer(Preset rules) {
        Scene scene = Scene.under(rules.id(), "sevenZero").hands("r7 b1 b2", "g1", "g2");
        scene.refuses(Scene.playing("r7"), "uno.refusal.needs-target");
        scene.refuses(Scene.playing("r7").aimedAt(0), "uno.refusal.needs-target");
        scene.make(Scene.playing("r7").aimedAt(2));
        assertThat(scene.hand(0)).isEqualTo(Scene.cards("g2"));
        assertThat(scene.hand(2)).isEqualTo(Scene.cards("b1 b2"));
        assertThat(scene.onTurn()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource
    void aZeroPassesEveryHandOnInTheDirectionOfPlay(Preset rules) {
        Scene clockwise = Scene.under(rules.id(), "sevenZero")
                .hands("r0 b1", "g1 g2", "g3 g4 g6")
                .play("r0");
        assertThat(clockwise.counts()).containsExactly(3, 1, 2);
        Scene reversed = Scene.under(rules.id(), "sevenZero")
                .hands("rR b1", "g1 g2", "r0 g3 g4 g6")
                .play("rR")
                .play("r0");
        assertThat(reversed.counts()).containsExactly(2, 3, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"r7", "r0"})
    void aLastSevenOrZeroSimplyWins(String card) {
        assertThat(Scene.simple("sevenZero")
                        .hands(card, "g1")
                        .play(card)
                        .round()
                        .result()
                        .winners())
                .containsExactly(0);
    }

    @ParameterizedTest
    @CsvSource({"simple, S", "simple, R", "simple, D", "official, S", "official, R", "official, D"})
    void skipReverseAndPlusTwoMustMatchTheColour(String rules, String action) {
        Scene scene = Scene.under(rules, "strictColor").discard("b" + action).hands("r" + action + " bS b1", "g1");
        scene.refuses(Scene.playing("r" + action), "uno.refusal.strict-color");
        assertThat(scene.moves()).contains(Scene.playing("bS"), Scene.playing("b1"));
    }

    @Test
    void aStackedPlusTwoMustMatchTheColourToo() {
        Scene scene = Scene.official("stacking", "strictColor")
                .hands("rD b1 b2", "gD rD r1")
                .play("rD");
        assertThat(scene.moves()).containsExactly(Scene.playing("rD"), UnoMove.DRAW);
    }
}
