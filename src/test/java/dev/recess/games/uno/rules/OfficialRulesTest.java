package dev.recess.games.uno.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.Player;
import dev.recess.game.Result;
import dev.recess.games.uno.Scene;
import dev.recess.games.uno.table.Card;
import dev.recess.games.uno.table.Color;
import dev.recess.games.uno.table.UnoMove;
import dev.recess.games.uno.table.Value;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OfficialRulesTest {

    private static Scene openingWith(Value turned) {
        return IntStream.range(0, 1_000)
                .mapToObj(seed -> Scene.official().dealt(seed, 3))
                .filter(scene -> scene.view().top().value() == turned)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theDeckHas108CardsWithOneZeroAndTwoOfTheRestInEachColour() {
        List<Card> deck = Preset.OFFICIAL.deck().list();
        assertThat(deck).hasSize(108);
        assertThat(Scene.cards("r0 r1 gS bD wC wF").list())
                .map(card -> Collections.frequency(deck, card))
                .containsExactly(1, 2, 2, 2, 4, 4);
    }

    @Test
    void handsHaveSevenCards() {
        assertThat(openingWith(Value.FIVE).counts()).containsExactly(7, 7, 7);
    }

    @Test
    void aTurnedSkipSkipsTheFirstPlayer() {
        assertThat(openingWith(Value.SKIP).onTurn()).isEqualTo(1);
    }

    @Test
    void aTurnedReverseStartsTheOtherWayWithTheLastSeat() {
        Scene scene = openingWith(Value.REVERSE);
        assertThat(scene.onTurn()).isEqualTo(2);
        assertThat(scene.view().direction()).isEqualTo(-1);
    }

    @Test
    void aTurnedPlusTwoHitsTheFirstPlayer() {
        Scene scene = openingWith(Value.DRAW2);
        assertThat(scene.counts()).containsExactly(9, 7, 7);
        assertThat(scene.onTurn()).isEqualTo(1);
    }

    @Test
    void aTurnedColorChangeLetsTheFirstPlayerPickAndThenPlay() {
        Scene scene = openingWith(Value.CHANGE);
        assertThat(scene.moves())
                .isEqualTo(Color.PLAIN.stream().map(UnoMove::pick).toList());
        scene.refuses(UnoMove.DRAW, "uno.refusal.color-first");
        assertThat(scene.make(UnoMove.pick(Color.BLUE)).view().color()).isEqualTo(Color.BLUE);
        assertThat(scene.onTurn()).isZero();
    }

    @Test
    void aTurnedPlusFourGoesBack() {
        assertThat(IntStream.range(0, 300)
                        .mapToObj(seed -> Scene.official().dealt(seed, 2).view().top()))
                .doesNotContain(Scene.card("wF"));
    }

    @Test
    void aPlayerMayDrawInsteadOfPlaying() {
        Scene scene = Scene.official().hands("r1 r2 r3", "g1").draw();
        assertThat(scene.counts()).containsExactly(4, 1);
        assertThat(scene.onTurn()).isEqualTo(1);
    }

    @Test
    void theDrawnCardAndNoOtherMayBePlayedAtOnce() {
        Scene scene = Scene.official().deck("r9").hands("r1 r2", "g1").draw();
        assertThat(scene.moves()).containsExactly(Scene.playing("r9"), UnoMove.KEEP);
        scene.refuses(Scene.playing("r1"), "uno.refusal.only-drawn");
        assertThat(scene.play("r9").onTurn()).isEqualTo(1);
    }

    @Test
    void theDrawnCardMayBeKept() {
        Scene scene = Scene.official().deck("r9").hands("r1", "g1").draw().make(UnoMove.KEEP);
        assertThat(scene.hand(0)).isEqualTo(Scene.cards("r1 r9"));
        assertThat(scene.onTurn()).isEqualTo(1);
    }

    @Test
    void plusFourAlsoSkips() {
        Scene scene = Scene.official().hands("wF b1 b2", "g1", "g2").play("wF", Color.GREEN);
        assertThat(scene.moves()).containsExactly(UnoMove.DRAW, UnoMove.CHALLENGE);
        scene.refuses(Scene.playing("g1"), "uno.refusal.penalty");
        assertThat(scene.draw().counts()).containsExactly(2, 5, 1);
        assertThat(scene.onTurn()).isEqualTo(2);
    }

    @Test
    void aChallengedPlayerWhoHeldTheColourDrawsTheFourInstead() {
        Scene scene = Scene.official()
                .hands("wF r1 b2", "g1", "g2")
                .play("wF", Color.GREEN)
                .make(UnoMove.CHALLENGE);
        assertThat(scene.counts()).containsExactly(6, 1, 1);
        assertThat(scene.onTurn()).isEqualTo(1);
        assertThat(scene.moves()).contains(Scene.playing("g1"));
    }

    @Test
    void aWrongChallengerDrawsSixEvenIfThePlayerHeldTheValue() {
        Scene scene = Scene.official()
                .hands("wF b5 wC", "g1", "g2")
                .play("wF", Color.BLUE)
                .make(UnoMove.CHALLENGE);
        assertThat(scene.counts()).containsExactly(2, 7, 1);
        assertThat(scene.onTurn()).isEqualTo(2);
    }

    @Test
    void aChallengeIsJudgedByTheHandAtThePlay() {
        Scene scene = Scene.official()
                .deck("y1 y2 y3 y4 y6 y7 r1 r2")
                .hands("wF b1", "g1")
                .play("wF", Color.BLUE);
        scene.after(2_000).make(UnoMove.catching(0)).make(UnoMove.CHALLENGE);
        assertThat(scene.counts()).containsExactly(3, 7);
    }

    @Test
    void aLastPlusFourIsDrawnWithoutAChallenge() {
        Scene scene = Scene.official().hands("wF", "g1").play("wF", Color.RED);
        assertThat(scene.counts()).containsExactly(0, 5);
        assertThat(scene.round().finished()).isTrue();
    }

    @Test
    void reverseSkipsWithTwoPlayersOnly() {
        assertThat(Scene.official().hands("rR b1", "g1").play("rR").onTurn()).isZero();
        assertThat(Scene.official().hands("rR b1", "g1", "g2").play("rR").onTurn())
                .isEqualTo(2);
    }

    @Test
    void theTopCardAndItsColourStayOnAReshuffle() {
        Scene scene = Scene.official()
                .deck("")
                .discard("r1 r2 r5")
                .hands("wC b1 b2", "g1")
                .play("wC", Color.BLUE)
                .draw();
        assertThat(scene.view().top()).isEqualTo(Scene.card("wC"));
        assertThat(scene.view().color()).isEqualTo(Color.BLUE);
        assertThat(scene.view().drawPile()).isEqualTo(2);
    }

    @Test
    void theWinnerScoresFaceValueTwentyAnActionAndFiftyAWild() {
        Result result = Scene.official()
                .hands("r1", "g7 gS bR", "yD wC wF b0")
                .play("r1")
                .round()
                .result();
        assertThat(result).isEqualTo(new Result(List.of(0), List.of(7 + 20 + 20 + 20 + 50 + 50, 0, 0)));
    }

    @ParameterizedTest
    @CsvSource({"499, 499, 120", "500, 0, 0"})
    void scoresAddUpUntilSomeoneHasFiveHundred(int best, int first, int second) {
        Scene scene =
                Scene.official().dealt("next", List.of(new Player(false, best, null), new Player(true, 120, null)));
        assertThat(scene.view().scores()).containsExactly(first, second);
        assertThat(scene.view().target()).isEqualTo(500);
    }
}
