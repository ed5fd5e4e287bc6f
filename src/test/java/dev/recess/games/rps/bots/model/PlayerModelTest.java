package dev.recess.games.rps.bots.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.Dice;
import dev.recess.games.rps.league.Kind;
import dev.recess.games.rps.league.Sheet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerModelTest {

    /** Two standard deviations of a lead that is pure luck over 1,000 throws. */
    private static final int LUCK = 52;

    @ParameterizedTest
    @CsvSource({
        "cycle, 400",
        "avoids repeats, 250",
        "levels its counts, 250",
        "expects the overdue, 950",
        "Markov, 500",
        "history matcher, 700",
        "switches strategy, 300",
        "fading memory, 200",
        "spy with a copy, -" + LUCK
    })
    void itHoldsItsLeadOverEachKindOfRival(String name, int least) {
        Kind kind = Stream.of(Kind.HABITS, Kind.LEARNERS, Kind.SCHEMERS, Kind.STRANGERS, Kind.MIRRORS)
                .flatMap(List::stream)
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        assertThat(IntStream.range(0, 8)
                        .map(seed -> -kind.play(new PlayerModel(), seed).lead())
                        .average()
                        .orElseThrow())
                .isGreaterThan(least);
    }

    @Test
    void aPlayerWhoLetsOnlyUnusedForecastsComeTrueGainsNoMoreThanLuck() {
        ExploitGuard guard = new ExploitGuard();
        int lost = 0;
        for (int count = 0; count < 1_000; count++) {
            lost += guard.exploited() ? 0 : 1;
            guard.note(guard.exploited() ? 1 : -1);
        }
        assertThat(lost).isBetween(1, LUCK / 2);
    }

    @Test
    void fittingMakesAPriorQuickerOnItsKindOfPlayer() {
        Dice dice = new Dice("fit");
        Fitter fitter = new Fitter(0.001, 0.01, 1);
        double before = chanceGiven(fitter.prior, copycat(new Dice("unseen")));
        IntStream.range(0, 30).forEach(game -> fitter.fit(copycat(dice), 1));
        assertThat(chanceGiven(fitter.prior, copycat(new Dice("unseen")))).isGreaterThan(before + 0.2);
    }

    private static Sheet copycat(Dice dice) {
        Sheet sheet = new Sheet();
        IntStream.range(0, 30).forEach(count -> sheet.add(sheet.theirs(1), dice.nextInt(3)));
        return sheet;
    }

    private static double chanceGiven(Prior prior, Sheet game) {
        Features features = new Features();
        Forecaster forecaster = new Forecaster(prior);
        double sum = 0;
        for (int ago = game.size(); ago > 0; ago--) {
            forecaster.forecast(features.table());
            sum += forecaster.chances[game.mine(ago)];
            forecaster.learn(features.table(), game.mine(ago), game.size() - ago);
            features.learn(game.mine(ago), game.theirs(ago));
        }
        return sum / game.size();
    }
}
