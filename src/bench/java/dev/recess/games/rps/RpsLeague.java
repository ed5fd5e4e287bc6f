package dev.recess.games.rps;

import dev.recess.games.rps.bots.model.PlayerModel;
import dev.recess.games.rps.league.Kind;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Plays the master against many rivals of each kind, and prints its wins less its losses for each 1,000 throws. */
public final class RpsLeague {

    private RpsLeague() {}

    public static void main(String[] arguments) {
        if (arguments.length > 0 && !arguments[0].matches("[1-9][0-9]{1,5}")) {
            System.err.println("usage: rps-league [RIVALS_OF_EACH_KIND, 10 or more]");
            System.exit(2);
        }
        int rivals = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 40;
        System.out.printf("%-24s %6s %6s %6s%n", "kind of rival", "mean", "error", "worst");
        group("habits", Kind.HABITS, rivals);
        group("learners", Kind.LEARNERS, rivals);
        group("schemers", Kind.SCHEMERS, rivals);
        group("strangers", Kind.STRANGERS, rivals);
        group("mirrors", Kind.MIRRORS, rivals);
    }

    private static void group(String name, List<Kind> kinds, int rivals) {
        System.out.println(name);
        for (Kind kind : kinds) {
            Sample leads = Sample.of(IntStream.range(0, rivals)
                    .mapToDouble(seed -> -kind.play(new PlayerModel(), seed).lead()));
            System.out.printf(
                    Locale.ROOT,
                    "  %-22s %6.0f %6.0f %6.0f%n",
                    kind.name(),
                    leads.mean(),
                    leads.error(),
                    leads.least());
        }
    }
}
