package dev.recess.games.rps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.recess.game.Dice;
import dev.recess.games.rps.Habit.Does;
import dev.recess.games.rps.Habit.When;
import dev.recess.games.rps.rules.Hand;
import dev.recess.games.rps.rules.Outcome;
import dev.recess.games.rps.rules.Throw;
import dev.recess.games.rps.rules.ThrowHistory;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HabitsTest {

    @Test
    void eachSeatsHandsAreCountedAndMissesAreNot() {
        ThrowHistory history = Bout.history("RP RS -S PP");
        assertThat(Habits.of(history, 0).counts()).containsExactly(2, 1, 0);
        assertThat(Habits.of(history, 1).counts()).containsExactly(0, 2, 2);
    }

    @Test
    void aFavouriteHandIsToldOnceAndNotAgainInOtherWords() {
        assertThat(Habits.of(Bout.history("RP RS RR ".repeat(7)), 0).found())
                .containsExactly(new Habit(When.ALWAYS, Does.ROCK, 21, 21));
    }

    @Test
    void switchingToPaperAfterALossIsFound() {
        Dice dice = new Dice("loser");
        ThrowHistory history = Bout.history("RP");
        while (history.size() < 40) {
            Hand hand = history.last().outcome(0) == Outcome.LOSS ? Hand.PAPER : Hand.random(dice);
            history = history.plus(new Throw(hand, Hand.random(dice)));
        }
        Habit clearest = Habits.of(history, 0).found().get(0);
        assertThat(clearest).isEqualTo(new Habit(When.AFTER_LOSS, Does.PAPER, clearest.of(), clearest.of()));
    }

    @Test
    void aFewThrowsSupportNoClaim() {
        assertThat(Habits.of(Bout.history("RP RS RR RP RS"), 0).found()).isEmpty();
        assertThat(Habits.of(ThrowHistory.EMPTY, 0).found()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {25, 100})
    void aRandomPlayerIsSeldomToldOfAHabit(int length) {
        Dice dice = new Dice("random");
        long told = IntStream.range(0, 1_000)
                .filter(match -> {
                    ThrowHistory history = ThrowHistory.EMPTY;
                    while (history.size() < length) {
                        history = history.plus(new Throw(Hand.random(dice), Hand.random(dice)));
                    }
                    return !Habits.of(history, 0).found().isEmpty();
                })
                .count();
        assertThat(told).isLessThan(60);
    }

    @Test
    void luckIsTheBinomialTail() {
        assertThat(new Habit(When.ALWAYS, Does.ROCK, 7, 10).luck()).isCloseTo(1_161 / 59_049.0, within(1e-12));
        assertThat(new Habit(When.ALWAYS, Does.ROCK, 0, 1_200).luck()).isCloseTo(1, within(1e-9));
    }

    @Test
    void habitsAreShownAfterTheMatchAndOnlyToTheirOwner() {
        Bout bout = new Bout(Map.of("wins", 2));
        assertThat(bout.go("W").view().habits()).isNull();
        assertThat(bout.go("W").view().habits()).isNotNull();
        assertThat(bout.view(null).habits()).isNull();
    }
}
