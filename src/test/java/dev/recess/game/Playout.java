package dev.recess.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.Fields;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A game in which each step is a random offered move, a bot's move or a timer running out. */
final class Playout<O, S, M> {

    private static final int MOST_STEPS = 20_000;

    private final GameConformance<O, S, M> suite;
    final O options;
    final int seats;
    final Dice choices;
    final Dice spare;
    Round<S, M> round;
    long now;

    Playout(GameConformance<O, S, M> suite, int seed) {
        this.suite = suite;
        choices = new Dice("choices" + seed);
        spare = new Dice("spare" + seed);
        Fields sent =
                new Fields(suite.optionSets().get(seed % suite.optionSets().size()));
        Rules<O, S, M> rules = Rules.read(suite.game(), sent, suite.context());
        options = rules.options();
        seats = choices.nextInt(rules.seats().fewest(), rules.seats().most() + 1);
        int people = choices.nextInt(1, Math.min(seats, rules.seats().mostPeople()) + 1);
        List<Player> players = allSeats().stream()
                .map(seat -> seat < people ? Player.PERSON : Player.BOT)
                .toList();
        round = rules.deal(players, suite.context(), "deal" + seed, now);
    }

    List<Integer> allSeats() {
        return IntStream.range(0, seats).boxed().toList();
    }

    void run(Consumer<Round<S, M>> check) {
        check.accept(round);
        for (int steps = 0; !round.finished(); steps++) {
            assertThat(steps).as("steps without an end").isLessThan(MOST_STEPS);
            int turn = round.turn();
            round = step();
            assertThat(round.turn()).isGreaterThanOrEqualTo(turn);
            check.accept(round);
        }
    }

    private Round<S, M> step() {
        now += choices.nextInt(1_500);
        long alarm = round.alarm().orElse(Long.MAX_VALUE);
        if (alarm <= now || (alarm != Long.MAX_VALUE && choices.nextInt(10) == 0)) {
            now = Math.max(now, alarm);
            Round<S, M> next = round.timeUp(now);
            assertThat(next.alarm().orElse(Long.MAX_VALUE)).isGreaterThan(alarm);
            suite.ran(ConditionalCheck.TIME_UP);
            return next;
        }
        int seat = choices.pick(
                allSeats().stream().filter(each -> !round.moves(each).isEmpty()).toList());
        boolean byBot = round.waitingFor().contains(seat) && choices.nextInt(4) == 0;
        if (byBot) {
            suite.ran(ConditionalCheck.BOT_MOVE);
        }
        M move = byBot
                ? suite.game().bot(round.state(), seat).choose(choices, choices.nextInt(50) > 0)
                : suite.complete(round.state(), seat, choices.pick(round.moves(seat)), choices);
        return round.play(seat, move, now);
    }
}
