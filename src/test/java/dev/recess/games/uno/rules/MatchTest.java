package dev.recess.games.uno.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.Result;
import dev.recess.game.Standing;
import dev.recess.games.uno.Scene;
import dev.recess.games.uno.UnoView;
import dev.recess.games.uno.table.Color;
import dev.recess.games.uno.table.UnoMove;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a round leaves behind: the hands, the score sheet, the match and the counts for awards. */
class MatchTest {

    private static Scene to(int target) {
        return new Scene(Map.of("rules", "official", "target", target))
                .hands("r1", "g7 bS", "wC")
                .bringing(new Standing(20, List.of(20, 0)), new Standing(35, List.of(0, 35)), Standing.NONE);
    }

    @Test
    void theHandsAreTurnedUpAndCountedOnceTheRoundHasFinished() {
        Scene scene = to(500);
        assertThat(scene.view().hands()).isNull();
        assertThat(scene.view().scoring()).isNull();

        UnoView view = scene.play("r1").view();

        assertThat(view.hands())
                .containsExactly(
                        List.of(),
                        Scene.cards("g7 bS").list(),
                        Scene.cards("wC").list());
        assertThat(view.scoring().points()).containsExactly(List.of(), List.of(7, 20), List.of(50));
        assertThat(view.scoring().sheet()).containsExactly(List.of(20, 0, 77), List.of(0, 35, 0), List.of(0));
    }

    @Test
    void onePointShortOfTheTargetTheMatchGoesOn() {
        Scene scene = to(98).play("r1");

        assertThat(scene.view().target()).isEqualTo(98);
        assertThat(scene.view().scoring().champions()).isEmpty();
        assertThat(scene.round().standing(0)).isEqualTo(new Standing(97, List.of(20, 0, 77)));
    }

    @Test
    void theTargetEndsTheMatchForEveryoneEvenIfItsWinnerLeaves() {
        Scene scene = to(97).play("r1");

        assertThat(scene.view().scoring().champions()).containsExactly(0);
        assertThat(scene.round().standing(1)).isEqualTo(Standing.NONE);
    }

    @Test
    void theSimpleRulesHaveNoMatchToWin() {
        Scene scene = new Scene(Map.of("target", 1)).hands("r1", "g7").play("r1");

        assertThat(scene.view().scoring().champions()).isEmpty();
        assertThat(scene.round().standing(0)).isEqualTo(new Standing(1, List.of(1)));
    }

    @Test
    void theSheetKeepsTheLatestRoundsAndTheTotalKeepsAll() {
        Standing veteran = new Standing(40, Collections.nCopies(Scoring.SHEET_ROUNDS, 0));
        Scene scene = Scene.simple()
                .hands("r1", "g7")
                .bringing(veteran, Standing.NONE)
                .play("r1");

        assertThat(scene.round().standing(0).score()).isEqualTo(41);
        assertThat(scene.round().standing(0).sheet())
                .hasSize(Scoring.SHEET_ROUNDS)
                .endsWith(0, 1);
    }

    @Test
    void aRoundThatIsStoppedBeforeAnyMoveChangesNoScoreAndAddsNoRow() {
        var stopped = to(500).round().stop();

        assertThat(stopped.result()).isEqualTo(new Result(List.of(), List.of(20, 35, 0)));
        assertThat(stopped.standing(0)).isEqualTo(new Standing(20, List.of(20, 0)));
    }

    @Test
    void eachSeatsFeatsAreCounted() {
        Scene scene = Scene.official().hands("wF b2", "g1 g2", "g3 g4 g5");
        scene.play("wF", Color.GREEN).draw().after(2_000).make(2, UnoMove.catching(0));

        assertThat(scene.round().feats(0))
                .isEqualTo(Map.of(
                        "cards-drawn", 2, "wilds-played", 1, "penalties-played", 1, "catches", 0, "jump-ins", 0));
        assertThat(scene.round().feats(1)).containsEntry("cards-drawn", 4);
        assertThat(scene.round().feats(2)).containsEntry("catches", 1);
    }

    @Test
    void theHostCanSwitchHintsOffAndTheTimerStillMoves() {
        Scene scene = new Scene(Map.of("hints", false, "turnSeconds", 10)).hands("r1 b2", "g1");

        assertThat(scene.round().hint(0)).isNull();
        assertThat(scene.after(10_000).counts()).containsExactly(1, 1);
    }
}
