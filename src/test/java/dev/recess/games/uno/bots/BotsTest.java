package dev.recess.games.uno.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.Dice;
import dev.recess.games.uno.Scene;
import dev.recess.games.uno.rules.BotLevel;
import dev.recess.games.uno.table.Color;
import dev.recess.games.uno.table.Kinds;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Pile;
import dev.recess.games.uno.table.UnoMove;
import dev.recess.games.uno.table.Value;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BotsTest {

    private static Scene at(BotLevel level, String rules) {
        return new Scene(Map.of("botLevel", level.id(), "rules", rules));
    }

    private static UnoMove choice(Scene scene, int seat, String seed, boolean hurry) {
        return Scene.UNO.bot(scene.round().state(), seat).choose(new Dice(seed), hurry);
    }

    private static UnoMove choice(Scene scene) {
        return choice(scene, scene.onTurn(), "bot", false);
    }

    @Test
    void easyPlaysAnyCardThatFitsAndDoesNotDrawByChoice() {
        Scene scene = at(BotLevel.EASY, "official").hands("r1 g5 b7", "g1");
        assertThat(IntStream.range(0, 40).mapToObj(seed -> choice(scene, 0, "easy" + seed, false)))
                .containsOnly(Scene.playing("r1"), Scene.playing("g5"));
    }

    @Test
    void normalSavesItsWildAndMovesToItsLongestColour() {
        assertThat(choice(Scene.simple().hands("wC r1 g5 g2 g3", "b1 b2 b3"))).isEqualTo(Scene.playing("g5"));
        assertThat(choice(Scene.simple().hands("wC b1 g2 g3", "b2 b3")).color()).isEqualTo(Color.GREEN);
    }

    @Test
    void normalSpendsAPlusFourOnAPlayerAboutToWin() {
        assertThat(choice(Scene.simple().hands("wF r1 g2", "b1")).card()).isEqualTo(Scene.card("wF"));
        assertThat(choice(Scene.simple().hands("wF r1 g2", "b1 b2 b3 b4")).card())
                .isEqualTo(Scene.card("r1"));
    }

    @Test
    void normalSwapsABigHandForTheSmallest() {
        assertThat(choice(Scene.simple("sevenZero").hands("r1 r7 b1 b2 b3", "g1 g2 g3", "g4")))
                .isEqualTo(Scene.playing("r7").aimedAt(2));
    }

    @ParameterizedTest
    @EnumSource(names = {"NORMAL", "EXPERT"})
    void theBetterBotsCallUnoAndCatchWhoeverForgets(BotLevel level) {
        assertThat(choice(at(level, "official").hands("r1 r2", "g1 g2")).callsUno())
                .isTrue();
        Scene forgot = at(level, "official").hands("r1 b2", "g1 g2", "g3 g4").play("r1");
        assertThat(forgot.round().think(2)).isNull();
        assertThat(choice(forgot.after(2_000), 2, "bot", false)).isEqualTo(UnoMove.catching(0));
    }

    @Test
    void easyCatchesNobody() {
        assertThat(at(BotLevel.EASY, "official")
                        .hands("r1 b2", "g1 g2", "g3 g4")
                        .play("r1")
                        .after(2_000)
                        .round()
                        .think(2))
                .isNull();
    }

    @Test
    void expertFindsASureWinThatTheHeuristicMissesUnlessTheServerIsBusy() {
        Scene scene = at(BotLevel.EXPERT, "simple").hands("rD rS gD", "b1");
        assertThat(choice(scene)).isEqualTo(Scene.playing("rS"));
        assertThat(choice(scene, 0, "bot", true)).isEqualTo(Scene.playing("rD"));
    }

    @Test
    void imaginedDealsFitWhatHasBeenSeen() {
        Scene scene = Scene.simple().hands("r1 r2 b9", "g2 b3 b4").play("r1").draw();
        SeatKnowledge knowledge = SeatKnowledge.of(scene.round().state());
        long fitted = Kinds.of(Color.RED) | Kinds.of(Value.ONE) | Kinds.of(Color.WILD);
        Set<Integer> fitting = new HashSet<>();
        for (int seed = 0; seed < 200; seed++) {
            Pile other = knowledge.sampleDeal(new SplittableRandom(seed)).hand(1);
            assertThat(other.list())
                    .hasSize(4)
                    .doesNotContainAnyElementsOf(Scene.cards("r1 r2 b9 r5").list());
            fitting.add(other.count(fitted));
        }
        assertThat(fitting).as("only the drawn card can be one that fitted").containsOnly(0, 1);
    }

    @Test
    void underTheSimpleRulesAClueNeverRulesOutTheRealHand() {
        for (int seed = 0; seed < 50; seed++) {
            Scene scene = Scene.simple("sevenZero").dealt(seed, 3);
            while (!scene.round().finished()) {
                MutableTable table = scene.make(choice(scene)).round().state().mutableTable(new Dice("unused"));
                for (int card = 0; card < table.hand().size(); card++) {
                    assertThat(table.hand().count(table.inferences(table.seat()).possible(card)))
                            .isGreaterThan(card);
                }
            }
        }
    }

    @Test
    void theHintIsWhatNormalWouldPlayWhateverTheBotLevel() {
        Scene scene = at(BotLevel.EASY, "simple").hands("wC r1 g5 g2 g3", "b1 b2 b3");
        assertThat(scene.round().hint(0)).isEqualTo(Scene.playing("g5"));
        assertThat(scene.round().hint(1)).isNull();
    }
}
