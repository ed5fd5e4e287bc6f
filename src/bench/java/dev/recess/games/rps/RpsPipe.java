package dev.recess.games.rps;

import dev.recess.game.Dice;
import dev.recess.games.rps.rules.Hand;
import dev.recess.games.rps.rules.Opponent;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.UUID;

/** Plays over standard input and output, one line for each line, so that the computer can enter any tournament. */
public final class RpsPipe {

    private static final String LETTERS = "RPS";

    private RpsPipe() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length == 0 || !List.of("pattern", "random", "master").contains(arguments[0])) {
            System.err.println("usage: rps-pipe pattern|random|master [SEED]");
            System.exit(2);
        }
        Opponent opponent = Opponent.valueOf(arguments[0].toUpperCase(Locale.ROOT));
        Dice dice =
                new Dice(arguments.length > 1 ? arguments[1] : UUID.randomUUID().toString());
        try {
            play(
                    opponent,
                    dice,
                    new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)),
                    System.out);
        } catch (IllegalArgumentException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        }
    }

    static void play(Opponent opponent, Dice dice, BufferedReader in, PrintStream out) throws IOException {
        Rps rps = new Rps();
        Computer computer = new Computer(rps, opponent, dice);
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            String word = line.replaceAll("\\s", "").toUpperCase(Locale.ROOT);
            if (word.equals("NEW")) {
                computer = new Computer(rps, opponent, dice);
            } else if (word.matches("[RPS]{1,2}")) {
                computer.play(hand(word.charAt(0)), word.length() == 1 ? computer.pick() : hand(word.charAt(1)));
            } else {
                throw new IllegalArgumentException("Expected NEW, or one or two of R, P and S, but got: " + line);
            }
            out.println(LETTERS.charAt(computer.pick().index()));
            out.flush();
        }
    }

    private static Hand hand(char letter) {
        return Hand.ALL.get(LETTERS.indexOf(letter));
    }
}
