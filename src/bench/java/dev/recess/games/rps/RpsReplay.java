package dev.recess.games.rps;

import dev.recess.game.Dice;
import dev.recess.games.rps.league.Recordings;
import dev.recess.games.rps.league.Sheet;
import dev.recess.games.rps.rules.Hand;
import dev.recess.games.rps.rules.Opponent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Scores the computer's picks against recorded people: 1, 0 or -1 a throw, given both recorded histories. */
public final class RpsReplay {

    private static final int OPENING = 30;

    private RpsReplay() {}

    public static void main(String[] arguments) {
        if (arguments.length != 1) {
            System.err.println("usage: rps-replay FILE");
            System.exit(2);
        }
        try {
            print(Recordings.read(Path.of(arguments[0])));
        } catch (IOException e) {
            System.err.println("Cannot read " + arguments[0] + ": " + e);
            System.exit(2);
        }
    }

    private static void print(List<Sheet> games) {
        Rps rps = new Rps();
        System.out.printf("%-28s %6s %16s %16s%n", "opponent", "games", "mean a throw", "first " + OPENING);
        for (Opponent opponent : List.of(Opponent.RANDOM, Opponent.MASTER)) {
            Dice dice = new Dice("replay");
            List<int[]> scores = games.stream()
                    .map(game -> replay(new Computer(rps, opponent, dice), game))
                    .toList();
            row(opponent.id(), scores);
            if (opponent == Opponent.MASTER) {
                row(
                        "master, even-numbered lines",
                        IntStream.range(0, scores.size() / 2)
                                .mapToObj(half -> scores.get(2 * half + 1))
                                .toList());
            }
        }
    }

    private static int[] replay(Computer computer, Sheet game) {
        int[] scores = new int[game.size()];
        for (int ago = game.size(); ago > 0; ago--) {
            scores[game.size() - ago] = Sheet.score(computer.pick().index(), game.mine(ago));
            computer.play(Hand.ALL.get(game.mine(ago)), Hand.ALL.get(game.theirs(ago)));
        }
        return scores;
    }

    private static void row(String name, List<int[]> scores) {
        System.out.printf(
                "%-28s %6d %16s %16s%n", name, scores.size(), mean(scores, Integer.MAX_VALUE), mean(scores, OPENING));
    }

    /** Throws within a game are not independent, so the error is taken over games. */
    private static String mean(List<int[]> scores, int most) {
        Sample sample = Sample.of(scores.stream()
                .mapToDouble(game -> Arrays.stream(game).limit(most).average().orElseThrow()));
        return String.format(Locale.ROOT, "%.3f +- %.3f", sample.mean(), sample.error());
    }
}
