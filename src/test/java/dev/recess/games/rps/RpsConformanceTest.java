package dev.recess.games.rps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.Dice;
import dev.recess.game.Game;
import dev.recess.game.GameConformance;
import dev.recess.games.rps.rules.Hand;
import dev.recess.games.rps.rules.Outcome;
import dev.recess.games.rps.rules.RpsMove;
import dev.recess.games.rps.rules.RpsOptions;
import dev.recess.games.rps.rules.Throw;
import java.util.List;
import java.util.Map;
import java.util.Set;

class RpsConformanceTest extends GameConformance<RpsOptions, RpsState, RpsMove> {

    private final Rps rps = new Rps();

    @Override
    protected Game<RpsOptions, RpsState, RpsMove> game() {
        return rps;
    }

    @Override
    protected List<Map<String, Object>> optionSets() {
        return List.of(
                Map.of(),
                Map.of("wins", 3, "countdown", 0),
                Map.of("opponent", "random", "wins", 1),
                Map.of("opponent", "random", "countdown", 1),
                Map.of("opponent", "master", "wins", 5),
                Map.of("opponent", "person", "countdown", 2),
                Map.of("opponent", "person", "wins", 4, "countdown", 0));
    }

    @Override
    protected RpsState withAnotherSecret(RpsState match, int seat, Dice dice) {
        Hand hand = match.hidden().hand(seat);
        return hand == null ? match : match.with(match.hidden().with(seat, hand.up(dice.nextInt(1, 3))));
    }

    @Override
    protected Set<String> fieldsMadeFromSecrets() {
        return Set.of("seal");
    }

    @Override
    public Map<String, Object> untimedOptions() {
        return Map.of("opponent", "person", "wins", 3, "countdown", 0);
    }

    @Override
    protected void checkInvariants(RpsState match) {
        List<Throw> all = match.history().unpacked();
        assertThat(all).hasSize(match.played());
        for (int seat : List.of(0, 1)) {
            assertThat(match.scores().get(seat))
                    .isLessThanOrEqualTo(match.options().wins())
                    .isEqualTo((int) all.stream()
                            .filter(each -> each.outcome(seat) == Outcome.WIN)
                            .count());
        }
        if (match.options().againstComputer()) {
            assertThat(match.waitingFor()).doesNotContain(1);
        }
    }
}
