package dev.recess.classroom;

import dev.recess.support.Jar;
import java.time.Duration;
import java.util.Locale;

/**
 * Does a move cost more in a large class? The same 200 pupils play UNO on real sockets, at the same pace, once as ten
 * classes of 20 and once as one class of 200, each with its teacher listening. The server is a process of its own with
 * its default settings.
 *
 * <p>Arguments: the seconds of each spell (10), and the milliseconds that a pupil thinks (100). The exit status is 1 if
 * a move reached another table, or a teacher got more than four summaries a second.
 */
public final class ClassLoad {

    private static final int SPELLS = 2;
    private static final int MOST_SUMMARIES_A_SECOND = 4;
    private static final String ROW = "%-10s %7s %12s %12s %13s %16s %12s%n";

    private ClassLoad() {}

    /** @param summaries of the teacher who got the most */
    private record Figures(
            Duration time, Duration cpu, long moves, long ownViews, long roomViews, long strays, long summaries) {

        Figures plus(Figures more) {
            return new Figures(
                    time.plus(more.time),
                    cpu.plus(more.cpu),
                    moves + more.moves,
                    ownViews + more.ownViews,
                    roomViews + more.roomViews,
                    strays + more.strays,
                    summaries + more.summaries);
        }

        double seconds() {
            return time.toMillis() / 1_000.0;
        }

        double microsAMove() {
            return cpu.toNanos() / 1_000.0 / moves;
        }

        /** A spell can catch a summary at each of its ends. */
        boolean keptItsPromises() {
            return moves > 0 && strays == 0 && summaries <= MOST_SUMMARIES_A_SECOND * seconds() + SPELLS;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Duration spell = Duration.ofSeconds(args.length > 0 ? Long.parseLong(args[0]) : 10);
        Duration thinking = Duration.ofMillis(args.length > 1 ? Long.parseLong(args[1]) : 100);
        ClassSizes<Figures> figures = ClassSizes.compare(
                (server, size) -> play(server, size, spell, Duration.ZERO),
                (server, size) -> play(server, size, spell, thinking),
                Figures::plus);
        print(figures.small(), figures.large());
        System.exit(figures.small().keptItsPromises() && figures.large().keptItsPromises() ? 0 : 1);
    }

    private static Figures play(Jar server, int size, Duration spell, Duration thinking) throws InterruptedException {
        try (SimulatedClasses simulated =
                new SimulatedClasses(server.api(), ClassSizes.PUPILS / size, size, thinking)) {
            simulated.startUno();
            Duration cpu = server.cpuTime();
            long began = System.nanoTime();
            SimulatedClasses.Counts counts = simulated.count();
            Thread.sleep(spell.toMillis());
            simulated.count();
            return new Figures(
                    Duration.ofNanos(System.nanoTime() - began),
                    server.cpuTime().minus(cpu),
                    counts.moves().sum(),
                    counts.ownViews().sum(),
                    counts.roomViews().sum(),
                    counts.strays().sum(),
                    counts.mostSummaries());
        }
    }

    private static void print(Figures small, Figures large) {
        System.out.printf(ROW, "", "", "views a move", "room views", "views of", "summaries a", "server CPU");
        System.out.printf(
                ROW, "classes", "moves", "to its table", "a move", "other tables", "second (teacher)", "a move");
        row(ClassSizes.SMALL, small);
        row(ClassSizes.LARGE, large);
        System.out.printf(
                Locale.ROOT,
                "%nA move in the large class costs %.2f times as much.%n",
                large.microsAMove() / small.microsAMove());
    }

    private static void row(int size, Figures figures) {
        System.out.printf(
                ROW,
                ClassSizes.PUPILS / size + " of " + size,
                figures.moves(),
                decimal((double) figures.ownViews() / figures.moves()),
                decimal((double) figures.roomViews() / figures.moves()),
                figures.strays(),
                decimal(figures.summaries() / figures.seconds()),
                Math.round(figures.microsAMove()) + " us");
    }

    private static String decimal(double number) {
        return String.format(Locale.ROOT, "%.2f", number);
    }
}
