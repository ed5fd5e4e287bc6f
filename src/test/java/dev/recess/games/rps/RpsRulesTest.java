package dev.recess.games.rps;

import static dev.recess.games.rps.rules.Hand.PAPER;
import static dev.recess.games.rps.rules.Hand.ROCK;
import static dev.recess.games.rps.rules.Hand.SCISSORS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Sha256;
import dev.recess.game.Result;
import dev.recess.games.rps.rules.Hand;
import dev.recess.games.rps.rules.Opponent;
import dev.recess.games.rps.rules.RpsOptions;
import dev.recess.games.rps.rules.ThrowHistory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class RpsRulesTest {

    private static final JsonMapper JSON = JsonMapper.builder().build();

    private final Bout solo = new Bout(Map.of("opponent", "random"));
    private final Bout duel = new Bout(Map.of("opponent", "person"));

    @ParameterizedTest
    @CsvSource({"ROCK,SCISSORS", "SCISSORS,PAPER", "PAPER,ROCK"})
    void rockBeatsScissorsScissorsBeatPaperAndPaperBeatsRock(Hand winner, Hand loser) {
        assertThat(duel.play(0, winner).play(1, loser).last().winner()).isZero();
        assertThat(duel.play(0, loser).play(1, winner).last().winner()).isOne();
        assertThat(duel.view().scores()).containsExactly(1, 1);
    }

    @Test
    void theDefaultIsThePatternOpponentTenWinsAndTenSeconds() {
        assertThat(new Bout(Map.of()).round.state().options()).isEqualTo(new RpsOptions(Opponent.PATTERN, 10, 10));
    }

    @ParameterizedTest
    @CsvSource({"wins,0", "wins,101", "countdown,-1", "countdown,601", "opponent,1"})
    void anOptionOutOfRangeIsRefused(String option, int value) {
        assertThatThrownBy(() -> new Bout(Map.of(option, value)))
                .hasFieldOrPropertyWithValue("code", ErrorCode.INVALID_REQUEST);
    }

    @Test
    void aTieScoresNothingAndIsThrownAgainWithANewPick() {
        String seal = solo.view().seal();
        solo.go("T");
        assertThat(solo.last().winner()).isNull();
        assertThat(solo.view().scores()).containsExactly(0, 0);
        assertThat(solo.view().seal()).isNotEqualTo(seal);
        assertThat(solo.round.turn()).isOne();
        assertThat(solo.go("T".repeat(20)).view().history())
                .extracting(each -> each.hands().get(1))
                .contains(ROCK, PAPER, SCISSORS);
    }

    @Test
    void aMatchGoesToTenWins() {
        assertThat(solo.go("WLT".repeat(9)).round.result()).isNull();
        assertThat(solo.go("W").round.result()).isEqualTo(new Result(List.of(0), List.of(10, 9)));
        assertThat(solo.view().seal()).isNull();
    }

    @Test
    void aStoppedMatchGoesToTheLeaderAndALevelOneIsShared() {
        assertThat(solo.go("L").round.stop().result().winners()).containsExactly(1);
        assertThat(solo.go("W").round.stop().result().winners()).containsExactly(0, 1);
    }

    @ParameterizedTest
    @CsvSource({"ROCK", "PAPER", "SCISSORS"})
    void theComputerPicksFirstAndItsSealOpensAfterTheReveal(Hand hand) {
        String seal = solo.view().seal();
        Hand pick = solo.computersPick();
        RpsView.Reveal reveal = solo.play(0, hand).last();
        assertThat(reveal.hands()).containsExactly(hand, pick);
        assertThat(seal).isEqualTo(reveal.seal()).isEqualTo(Sha256.hex(pick.id() + ":" + reveal.salt()));
    }

    @Test
    void everyThrowHasAFreshSaltOf128BitsThatIsHiddenUntilTheReveal() {
        List<String> salts = new ArrayList<>();
        for (int count = 0; count < 40; count++) {
            String before = JSON.writeValueAsString(solo.view());
            salts.add(solo.go("T").last().salt());
            assertThat(before).doesNotContain(salts.get(count));
        }
        salts.add(new Bout(Map.of(), "another seed", null).go("T").last().salt());
        assertThat(salts).doesNotHaveDuplicates().allMatch(salt -> salt.matches("[0-9a-f]{32}"));
    }

    @Test
    void theHistoryIsTheLastThirtyThrowsOldestFirst() {
        List<RpsView.Reveal> all = new ArrayList<>();
        for (int count = 0; count < 35; count++) {
            all.add(solo.go("T").last());
        }
        assertThat(solo.view().history()).isEqualTo(all.subList(5, 35));
    }

    @Test
    void aSealStillOpensOnceOldThrowsHaveBeenDropped() {
        String seal = solo.go("T".repeat(ThrowHistory.MOST)).view().seal();
        assertThat(solo.go("T").last().seal()).isEqualTo(seal);
    }

    @Test
    void aCountdownRunsForEachThrow() {
        assertThat(solo.round.deadline()).hasValue(10_000);
        solo.now = 4_000;
        assertThat(solo.go("T").round.deadline()).hasValue(14_000);
    }

    @Test
    void theHostCanChangeTheCountdownOrSwitchItOff() {
        assertThat(new Bout(Map.of("countdown", 3)).round.deadline()).hasValue(3_000);
        assertThat(new Bout(Map.of("countdown", 0)).round.alarm()).isEmpty();
    }

    @Test
    void noChoiceByZeroGivesThatThrowToTheComputer() {
        Hand pick = solo.computersPick();
        assertThat(solo.go("-").last().hands()).containsExactly(null, pick);
        assertThat(solo.last().winner()).isOne();
        assertThat(solo.view().scores()).containsExactly(0, 1);
    }

    @Test
    void afterTwoMissesInARowTheMatchWaitsForThePlayer() {
        assertThat(solo.go("-T-").round.alarm()).isPresent();
        assertThat(solo.go("-").round.alarm()).isEmpty();
        assertThat(solo.view().resting()).isTrue();
        assertThat(solo.go("W").round.alarm()).isPresent();
    }

    @ParameterizedTest
    @CsvSource({"throw,lizard", "throw,ROCK", "throw,", "draw,rock"})
    void anythingButAHandIsRefused(String type, String hand) {
        Map<String, Object> move = new HashMap<>();
        move.put("type", type);
        move.put("hand", hand);
        assertThatThrownBy(() -> solo.round.read(new Fields(move)))
                .hasFieldOrPropertyWithValue("code", ErrorCode.INVALID_REQUEST);
    }

    @Test
    void theMovesAreTheThreeThrows() {
        assertThat(JSON.writeValueAsString(solo.round.moves(0))).isEqualToIgnoringWhitespace("""
                [{"type":"throw","hand":"rock"},{"type":"throw","hand":"paper"},{"type":"throw","hand":"scissors"}]""");
        assertThat(solo.round.moves(1)).isEmpty();
    }

    @Test
    void theRandomOpponentIsUniformWhateverItThrewBefore() {
        int[] pairs = new int[9];
        for (int count = 0; count < 9_000; count++) {
            pairs[
                    solo.computersPick().index() * 3
                            + solo.go("T").computersPick().index()]++;
        }
        for (int count : pairs) {
            assertThat(count).isBetween(880, 1_120);
        }
    }

    @Test
    void theFirstValidChoiceIsFinal() {
        duel.play(0, ROCK);
        assertThatThrownBy(() -> duel.play(0, PAPER)).hasFieldOrPropertyWithValue("code", ErrorCode.NOT_YOUR_TURN);
        assertThat(duel.play(1, SCISSORS).last().hands()).containsExactly(ROCK, SCISSORS);
    }

    @Test
    void neitherPersonSeesTheOthersHandBeforeBothHaveThrown() {
        duel.play(1, SCISSORS);
        assertThat(duel.view(1).chosen()).isEqualTo(SCISSORS);
        assertThat(JSON.writeValueAsString(List.of(duel.view(0), duel.view(null))))
                .doesNotContain("scissors");
        assertThat(duel.view(0).seal()).isNull();
    }

    @Test
    void theTurnAndTheCountdownStayPutWhileTwoPeopleThrow() {
        duel.now = 3_000;
        duel.play(0, ROCK);
        assertThat(duel.round.turn()).isZero();
        assertThat(duel.round.deadline()).hasValue(10_000);
        assertThat(duel.round.waitingFor()).containsExactly(1);
    }

    @Test
    void aPersonWhoMissesGivesTheThrowToTheOtherAndIsThenWaitedFor() {
        duel.play(0, ROCK).go("-").play(0, PAPER).go("-");
        assertThat(duel.view().scores()).containsExactly(2, 0);
        assertThat(duel.play(0, ROCK).round.alarm()).isEmpty();
    }

    @Test
    void whenBothPeopleMissNobodyScores() {
        assertThat(duel.go("-").last().winner()).isNull();
        assertThat(duel.view().scores()).containsExactly(0, 0);
    }
}
