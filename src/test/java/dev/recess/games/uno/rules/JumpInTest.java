package dev.recess.games.uno.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.base.ErrorCode;
import dev.recess.game.Dice;
import dev.recess.game.Result;
import dev.recess.games.uno.Scene;
import dev.recess.games.uno.table.Color;
import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.UnoMove;
import java.util.List;
import org.junit.jupiter.api.Test;

class JumpInTest {

    private static final UnoMove RED_ONE = Scene.playing("r1");

    private final Scene scene = Scene.official("jumpIn").hands("r1 b2 b3", "r3 g4 g6", "r1 g1 r8", "g7 g8");

    @Test
    void onlyTheIdenticalCardIsOfferedOutOfTurnAndOnlyWithTheRule() {
        assertThat(scene.play("r1").round().moves(2)).containsExactly(RED_ONE);
        assertThat(scene.round().moves(3)).isEmpty();
        assertThatThrownBy(() -> scene.make(2, Scene.playing("g1")))
                .hasFieldOrPropertyWithValue("code", ErrorCode.NOT_YOUR_TURN);
        assertThat(Scene.official()
                        .hands("r1 b2 b3", "r3", "r1 g1")
                        .play("r1")
                        .round()
                        .moves(2))
                .isEmpty();
    }

    @Test
    void playGoesOnFromWhoeverJumpedInAndThoseInBetweenKeepTheirCards() {
        scene.play("r1").make(2, RED_ONE);

        assertThat(scene.onTurn()).isEqualTo(3);
        assertThat(scene.counts()).containsExactly(2, 3, 2, 2);
        assertThat(scene.round().turn()).isEqualTo(2);
        assertThat(scene.events()).endsWith(Event.Type.JUMP_IN, Event.Type.PLAY);
        assertThat(scene.round().feats(2)).containsEntry("jump-ins", 1);
    }

    @Test
    void whoeverIsTooLateLosesNothing() {
        UnoState covered = scene.play("r1").play("r3").play("r8").round().state();

        assertThatThrownBy(() -> scene.make(2, RED_ONE)).hasFieldOrPropertyWithValue("code", ErrorCode.NOT_YOUR_TURN);
        assertThat(scene.round().state()).isEqualTo(covered);
    }

    @Test
    void aLastCardWinsOutOfTurn() {
        Scene last = Scene.official("jumpIn")
                .hands("r1 b2 b3", "r3", "r1")
                .play("r1")
                .make(2, RED_ONE);

        assertThat(last.round().result()).isEqualTo(new Result(List.of(2), List.of(0, 0, 8)));
    }

    @Test
    void aJumpInDownToOneCardNeedsTheCall() {
        Scene down = Scene.official("jumpIn").hands("r1 b2 b3", "r3", "r1 g1").play("r1");
        assertThat(down.round().moves(2)).containsExactly(RED_ONE.callingUno(), RED_ONE);

        assertThat(down.make(2, RED_ONE).after(2_000).round().moves(1)).containsExactly(UnoMove.catching(2));
    }

    @Test
    void aWildThatJumpsInNamesItsColour() {
        Scene wild = Scene.simple("jumpIn").hands("wC b2", "r3", "wC g1 g2").play("wC", Color.RED);
        wild.refuses(2, Scene.playing("wC"), "uno.refusal.needs-color");

        wild.make(2, UnoMove.play(Scene.card("wC"), Color.GREEN));
        assertThat(wild.view().color()).isEqualTo(Color.GREEN);
    }

    @Test
    void aStackIsPassedOnButAPlusFourThatCanBeChallengedIsLeftAlone() {
        Scene stack = Scene.official("jumpIn", "stacking").hands("rD b2 b3", "r3", "rD g1 g2");
        stack.play("rD").make(2, Scene.playing("rD"));
        assertThat(stack.onTurn()).isZero();
        assertThat(stack.view().owed()).isEqualTo(4);

        Scene four =
                Scene.official("jumpIn").hands("wF b2 b3", "r3", "wF g1 g2").play("wF", Color.RED);
        assertThat(four.round().moves(2)).isEmpty();
    }

    @Test
    void nobodyJumpsInWhileADrawnCardIsBeingConsidered() {
        assertThat(scene.deck("r9").play("r1").draw().round().moves(2)).isEmpty();
    }

    @Test
    void aBotJumpsInWithItsBestColourAndTheCallButLetsPeopleGoFirst() {
        Scene wild = Scene.official("jumpIn").hands("wC b2 b3", "r3", "wC g1").play("wC", Color.RED);

        assertThat(Scene.UNO.bot(wild.round().state(), 2).choose(new Dice("any"), false))
                .isEqualTo(UnoMove.play(Scene.card("wC"), Color.GREEN).callingUno());
        assertThat(wild.round().botWaitsUntil(1, 900)).isEqualTo(1_800);
        assertThat(wild.round().botWaitsUntil(2, 900)).isEqualTo(2_700);
    }
}
