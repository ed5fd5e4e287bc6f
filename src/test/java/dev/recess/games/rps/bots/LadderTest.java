package dev.recess.games.rps.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.Dice;
import dev.recess.games.rps.Bout;
import dev.recess.games.rps.bots.Pattern.Kind;
import dev.recess.games.rps.rules.Hand;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LadderTest {

    private static final Map<String, Object> LONG_MATCH = Map.of("wins", 100);

    private final Bout bout = new Bout(LONG_MATCH);

    @Test
    void thePatternIsChosenAtRandom() {
        assertThat(IntStream.range(0, 60).mapToObj(seed -> pattern(new Bout(Map.of(), "seed" + seed, null))))
                .hasSameElementsAs(Rungs.patterns(1));
    }

    @ParameterizedTest
    @CsvSource({
        "CYCLE, 4, RR, PAPER",
        "LAST_HAND, 0, SR, ROCK",
        "LAST_HAND, 0, PR, PAPER",
        "OUTCOME, 0, PR, SCISSORS",
        "OUTCOME, 0, PP, PAPER",
        "OUTCOME, 0, -P, ROCK",
        "OUTCOME_STEP, 0, SP, ROCK",
        "OUTCOME_STEP, 0, PP, SCISSORS",
        "OUTCOME_STEP, 0, RP, PAPER"
    })
    void eachKindOfPatternFollowsItsRule(Kind kind, int age, String last, Hand expected) {
        Pattern pattern = new Pattern(kind, List.of(Hand.SCISSORS, Hand.PAPER, Hand.ROCK));
        assertThat(pattern.pick(age, Bout.history(last).last(), new Dice("any")))
                .isEqualTo(expected);
    }

    @Test
    void fiveWinsInARowSwitchThePatternAndShowTheOldOne() {
        Pattern first = pattern(bout);
        assertThat(bout.go("LWWWW").view().ladder().cracked()).isEmpty();
        assertThat(bout.view().ladder().streak()).isEqualTo(4);
        assertThat(bout.go("W").view().ladder().cracked()).containsExactly(new Ladder.Cracked(1, first, 6));
        assertThat(bout.view().ladder().streak()).isZero();
        assertThat(pattern(bout)).isNotEqualTo(first);
    }

    @Test
    void sixWinsInSevenThrowsAlsoCrackIt() {
        assertThat(bout.go("WWWLWW").view().ladder().rung()).isOne();
        assertThat(bout.go("W").view().ladder().rung()).isEqualTo(2);
    }

    @Test
    void aPatternThatIsNotFiguredOutStays() {
        Pattern first = pattern(bout);
        assertThat(pattern(bout.go("WWTWWL-".repeat(8)))).isEqualTo(first);
    }

    @Test
    void aShortMatchCanStillBeClimbedIn() {
        assertThat(new Bout(Map.of("wins", 3)).go("WWW").view().ladder().rung()).isEqualTo(2);
    }

    @Test
    void patternsGoFromCyclesToTheLastHandToTheLastOutcomeAndKeepChangingAtTheTop() {
        List<Kind> kinds = new ArrayList<>();
        for (int climbs = 0; climbs < 19; climbs++) {
            Pattern old = pattern(bout);
            kinds.add(old.kind());
            assertThat(pattern(bout.go("WWWWW"))).isNotEqualTo(old);
        }
        assertThat(kinds).isSorted().contains(Kind.values());
        assertThat(bout.view().ladder().rung()).isEqualTo(Rungs.TOP);
        assertThat(bout.view().ladder().cracked())
                .extracting(Ladder.Cracked::after)
                .containsExactly(80, 85, 90, 95);
    }

    @Test
    void theNextMatchStartsOnTheRungThatWasReached() {
        String note = new Bout(Map.of()).go("W".repeat(10)).note();
        assertThat(new Bout(Map.of(), "next", note).view().ladder().rung()).isEqualTo(3);
    }

    @Test
    void aMatchAgainstAnotherOpponentKeepsTheRung() {
        Bout other = new Bout(Map.of("opponent", "random", "wins", 1), "seed", "3").go("W");
        assertThat(other.facts().note()).isNull();
    }

    @Test
    void aPatternThatSomeoneElseHelpedToCrackIsNoRung() {
        Bout bout = new Bout(Map.of()).go("W".repeat(10));
        assertThat(List.of(bout.note(), bout.note(9), bout.note(4, 9))).containsExactly("3:", "2:", "1:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "99", "3:xyz", "rock"})
    void anUnreadableNoteStartsAtTheBottom(String note) {
        assertThat(new Bout(Map.of(), "seed", note).view().ladder().rung()).isOne();
    }

    @Test
    void anUncrackedPatternIsShownOnlyOnceTheMatchIsOver() {
        Bout lost = new Bout(Map.of("wins", 2));
        assertThat(lost.go("L").view().ladder().unsolved()).isNull();
        assertThat(lost.go("L").view().ladder().unsolved()).isEqualTo(pattern(lost));
    }

    @Test
    void aHintShowsOnlyThePartsThatTheComputerHasPlayed() {
        Hand first = bout.computersPick();
        assertThat(hint(bout).hands()).containsExactly(null, null);
        assertThat(hint(bout.go("L")).hands()).containsExactly(first, null);
        assertThat(hint(bout.go("L")).hands()).isEqualTo(pattern(bout).hands());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void aPlayerWhoFollowsTheHintsCracksEveryRung(int rung) {
        Bout helped = new Bout(LONG_MATCH, "seed", String.valueOf(rung));
        Dice dice = new Dice("guesses");
        while (helped.view().ladder().cracked().isEmpty()) {
            assertThat(helped.view().played()).isLessThan(25);
            Ladder.Hint hint = hint(helped);
            Hand shown = hint.next() == null ? null : hint.hands().get(hint.next());
            if (shown != null && hint.kind() == Kind.OUTCOME_STEP) {
                shown = helped.last().hands().get(1).up(shown.index());
            }
            helped.play(0, shown == null ? Hand.random(dice) : shown.up(1));
        }
    }

    @Test
    void otherOpponentsGiveNoHint() {
        assertThat(new Bout(Map.of("opponent", "random")).round.hint(0)).isNull();
    }

    private static Pattern pattern(Bout bout) {
        return bout.round.state().ladder().pattern();
    }

    private static Ladder.Hint hint(Bout bout) {
        return (Ladder.Hint) bout.round.hint(0);
    }
}
