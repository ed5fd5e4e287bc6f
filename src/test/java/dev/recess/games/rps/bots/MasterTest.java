package dev.recess.games.rps.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.Dice;
import dev.recess.game.Round;
import dev.recess.games.rps.Bout;
import dev.recess.games.rps.Rps;
import dev.recess.games.rps.RpsNote;
import dev.recess.games.rps.RpsState;
import dev.recess.games.rps.rules.Hand;
import dev.recess.games.rps.rules.RpsMove;
import dev.recess.games.rps.rules.ThrowHistory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class MasterTest {

    private static final JsonMapper JSON = JsonMapper.builder().build();
    private static final Map<String, Object> MASTER = Map.of("opponent", "master");
    private static final Map<String, Object> LONG_MATCH = Map.of("opponent", "master", "wins", 100);

    @Test
    void itLearnsThePlayersHabit() {
        Bout bout = new Bout(LONG_MATCH);
        List<Hand> habit = List.of(Hand.ROCK, Hand.ROCK, Hand.SCISSORS, Hand.PAPER, Hand.SCISSORS);
        while (!bout.round.finished()) {
            bout.play(0, habit.get(bout.round.turn() % habit.size()));
        }
        assertThat(bout.view().scores().get(0)).isLessThan(10);
    }

    @Test
    void itsPicksDependOnTheSavedStateAloneEvenOnceOldThrowsAreDropped() {
        Bout bout = new Bout(LONG_MATCH, "seed", "1:0145a9").go("W-L");
        for (int count = 0; count < ThrowHistory.MOST + 20; count++) {
            Round<RpsState, RpsMove> before = bout.round;
            RpsMove move = RpsMove.of(bout.computersPick().up(count % 13 == 0 ? 2 : 0));
            bout.play(0, move.hand());
            if (count < 20 || count > ThrowHistory.MOST - 10) {
                RpsState saved = JSON.readValue(JSON.writeValueAsString(before.state()), RpsState.class);
                Round<RpsState, RpsMove> restarted = new Round<>(new Rps(), saved, before.seed(), before.rolls());
                assertThat(restarted.play(0, move, bout.now).state()).isEqualTo(bout.round.state());
            }
        }
    }

    @Test
    void matchesWithTheSameThrowsDoNotDisturbEachOther() {
        List<RpsState> ends = IntStream.range(0, 8)
                .parallel()
                .mapToObj(
                        each -> new Bout(LONG_MATCH).go("LTW".repeat(20)).round.state())
                .toList();
        assertThat(ends).containsOnly(ends.get(0));
    }

    @Test
    void itsSavedStateStaysUnderTwoKilobytesHoweverLongTheMatch() {
        Bout bout = new Bout(LONG_MATCH, "seed", "8:" + "4".repeat(240));
        for (int count = 0; count < 2 * ThrowHistory.MOST; count++) {
            assertThat(JSON.writeValueAsBytes(bout.go("T").round.state()).length)
                    .isLessThan(2_000);
        }
    }

    @Test
    void itKnowsThePlayerFromTheFirstThrowOfARematch() {
        String note = alwaysRock(null).note();
        assertThat(IntStream.range(0, 20).mapToObj(seed -> new Bout(MASTER, "seed" + seed, note).computersPick()))
                .containsOnly(Hand.PAPER);
    }

    @Test
    void theLadderAndWhatTheMasterKnowsAreBothKeptThroughAnyNumberOfMatches() {
        String note = "4:";
        for (int count = 0; count < 40; count++) {
            note = alwaysRock(note).note();
        }
        RpsNote kept =
                RpsNote.read(new Bout(Map.of("wins", 1), "seed", note).go("L").note());
        assertThat(kept.rung()).isEqualTo(4);
        assertThat(kept.seen().size()).isBetween(60, 240);
    }

    @Test
    void theSameOpeningDoesNotAlwaysGetTheSameAnswers() {
        List<ThrowHistory> answers = new ArrayList<>();
        for (int seed = 0; seed < 30; seed++) {
            Bout bout = new Bout(LONG_MATCH, "seed" + seed, null);
            Dice opening = new Dice("opening");
            IntStream.range(0, 15).forEach(count -> bout.play(0, Hand.random(opening)));
            answers.add(bout.round.state().history());
        }
        assertThat(answers.stream().distinct()).hasSizeGreaterThan(10);
    }

    private static Bout alwaysRock(String note) {
        Bout bout = new Bout(MASTER, "seed", note);
        while (!bout.round.finished()) {
            bout.play(0, Hand.ROCK);
        }
        return bout;
    }
}
