package dev.recess.games.uno.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.base.ErrorCode;
import dev.recess.games.uno.Scene;
import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.UnoMove;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CallsTest {

    private static final UnoMove CATCH = UnoMove.catching(0);

    private final Scene scene = Scene.official().hands("r1 b2", "r3 rS g4 g6", "r4 g7 g8");

    @Test
    void whoeverIsCaughtOnOneCardDrawsTwo() {
        scene.play("r1").after(2_000).make(2, CATCH);
        assertThat(scene.counts()).containsExactly(3, 4, 3);
        assertThat(scene.onTurn()).isEqualTo(1);
        scene.refuses(CATCH, "uno.refusal.no-catch");
    }

    @Test
    void theCallCanGoWithThePlay() {
        assertThat(scene.moves())
                .contains(Scene.playing("r1"), Scene.playing("r1").callingUno());
        scene.make(Scene.playing("r1").callingUno()).after(2_000).refuses(CATCH, "uno.refusal.no-catch");
        assertThat(scene.events()).endsWith(Event.Type.UNO);
    }

    @Test
    void theCallCanFollowThePlayAndLeavesTheTurnCounterAlone() {
        int turn = scene.play("r1").round().turn();
        scene.after(5_000).make(0, UnoMove.UNO).refuses(CATCH, "uno.refusal.no-catch");
        assertThat(scene.round().turn()).isEqualTo(turn);
    }

    @Test
    void aCatchCountsFromTwoSecondsAfterThePlay() {
        scene.play("r1").after(1_999).refuses(CATCH, "uno.refusal.no-catch");
        assertThat(scene.round().moves(2)).isEmpty();
        assertThat(scene.after(1).round().moves(2)).containsExactly(CATCH);
    }

    @Test
    void aCatchCountsUntilThatPlayersNextTurn() {
        assertThat(scene.play("r1").after(2_000).play("r3").round().moves(1)).containsExactly(CATCH);
        assertThat(scene.play("r4").round().moves(1)).isEmpty();
    }

    @Test
    void nobodyCatchesThemselvesOrPlaysOutOfTurn() {
        scene.play("r1").after(2_000).refuses(0, CATCH, "uno.refusal.no-catch");
        assertThatThrownBy(() -> scene.make(2, Scene.playing("r4")))
                .hasFieldOrPropertyWithValue("code", ErrorCode.NOT_YOUR_TURN);
    }

    @Test
    void aPlayerWhoseLastCardIsSwappedAwayOwesNoCall() {
        Scene swapped = Scene.official("sevenZero")
                .hands("r1 b2", "r7 g4 g6", "r4 g7 g8")
                .play("r1")
                .after(2_000);
        assertThat(swapped.make(Scene.playing("r7").aimedAt(0)).round().moves(0))
                .isEmpty();
    }

    @Test
    void theTurnTimerRunsOnThroughACatch() {
        Scene timed = new Scene(Map.of("rules", "official", "turnSeconds", 10))
                .hands("r1 b2", "g1 g2")
                .play("r1");
        assertThat(timed.after(3_000).make(CATCH).round().deadline()).hasValue(10_000);
    }

    @Test
    void theSimpleRulesHaveNoCall() {
        Scene simple = Scene.simple().hands("r1 b2", "g1").play("r1").after(2_000);
        assertThat(simple.round().moves(0)).isEmpty();
        assertThat(simple.moves()).containsExactly(Scene.playing("g1"));
    }
}
