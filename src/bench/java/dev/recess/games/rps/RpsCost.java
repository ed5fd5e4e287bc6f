package dev.recess.games.rps;

import dev.recess.game.Dice;
import dev.recess.game.Moment;
import dev.recess.games.rps.rules.Hand;
import dev.recess.games.rps.rules.Opponent;
import dev.recess.games.rps.rules.RpsMove;
import dev.recess.games.rps.rules.Throw;
import dev.recess.games.rps.rules.ThrowHistory;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.json.JsonMapper;

/**
 * Measures the CPU time that a throw against the master takes, with and without its cache, and the size of its state.
 */
public final class RpsCost {

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final int THROWS = 20_000;
    private static final List<Integer> LENGTHS = List.of(30, 300, ThrowHistory.MOST - 1);

    private RpsCost() {}

    public static void main(String[] arguments) {
        Dice dice = new Dice("cost");
        // Nothing has been compiled yet, as after a restart.
        LENGTHS.forEach(length -> resume("new process", length, dice));

        JsonMapper json = JsonMapper.builder().build();
        Computer computer = new Computer(new Rps(), Opponent.MASTER, dice);
        double[] millis = new double[THROWS];
        int largest = 0;
        for (int count = 0; count < THROWS; count++) {
            long start = THREADS.getCurrentThreadCpuTime();
            computer.play(Hand.random(dice), computer.pick());
            millis[count] = (THREADS.getCurrentThreadCpuTime() - start) / 1e6;
            largest = Math.max(largest, json.writeValueAsBytes(computer.match()).length);
        }
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "one match of %d throws: mean %.3f ms, median %.3f ms, 99th percentile %.3f ms, largest state %d bytes%n",
                THROWS,
                Arrays.stream(millis).average().orElseThrow(),
                millis[THROWS / 2],
                millis[THROWS * 99 / 100],
                largest);
        LENGTHS.forEach(length -> resume("empty cache", length, dice));
    }

    private static void resume(String name, int length, Dice dice) {
        Rps rps = new Rps();
        RpsState match = new Computer(rps, Opponent.MASTER, dice).match();
        while (match.played() < length) {
            match = match.with(new Throw(Hand.random(dice), Hand.random(dice))).revealed(0);
        }
        match = match.with(new Throw(null, Hand.ROCK));
        long start = THREADS.getCurrentThreadCpuTime();
        rps.play(match, 0, RpsMove.of(Hand.ROCK), new Moment(0, dice));
        System.out.printf(
                Locale.ROOT,
                "%s, %d throws in: %.1f ms%n",
                name,
                length,
                (THREADS.getCurrentThreadCpuTime() - start) / 1e6);
    }
}
