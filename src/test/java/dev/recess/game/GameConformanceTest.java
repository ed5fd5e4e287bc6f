package dev.recess.game;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.RegisteredGames;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The suite itself must fail when a game's tests give one of its checks nothing to look at. */
class GameConformanceTest {

    private final Game<?, ?, ?> rps = RegisteredGames.ALL.named("rps");

    @Test
    void optionsThatSetNoTimerFailAGameThatHasOne() {
        assertThatThrownBy(careless(rps)::everyPlayoutEndsAndKeepsItsInvariants).hasMessageContaining("TIME_UP");
    }

    @Test
    void aSecretThatIsNeverChangedFailsBothChecksThatNeedOne() {
        assertThatThrownBy(careless(rps)::oneSeatsSecretChangesNothingThatOthersSee)
                .hasMessageContaining("SECRET_IN_VIEW");
        assertThatThrownBy(careless(rps)::botsAndHintsKnowOnlyWhatTheirSeatSees).hasMessageContaining("SECRET_IN_BOT");
    }

    @Test
    void aCheckThatDoesRunCannotBeDeclaredInapplicable() {
        assertThatThrownBy(
                        careless(rps, ConditionalCheck.OUT_OF_TURN)
                                ::aSeatThatIsWaitedForHasAMoveAndOneWithNoneIsRefused)
                .hasMessageContainingAll("OUT_OF_TURN", "inapplicable");
    }

    private static <O, S, M> GameConformance<O, S, M> careless(Game<O, S, M> game, ConditionalCheck... excused) {
        return new GameConformance<>() {
            @Override
            protected Game<O, S, M> game() {
                return game;
            }

            @Override
            protected List<Map<String, Object>> optionSets() {
                return List.of(Map.of("opponent", "person", "wins", 2, "countdown", 0));
            }

            @Override
            protected S withAnotherSecret(S state, int seat, Dice dice) {
                return state;
            }

            @Override
            protected void checkInvariants(S state) {}

            @Override
            protected Set<ConditionalCheck> inapplicable() {
                return Set.of(excused);
            }

            @Override
            protected int playouts() {
                return 40;
            }
        };
    }
}
