package dev.recess.classroom;

import dev.recess.support.Jar;
import java.time.Duration;
import java.util.Locale;

/**
 * Does an answer cost more in a large class? The same 200 pupils take a spelling test on real sockets, at the same pace,
 * once as ten classes of 20 and once as one class of 200. The server is a process of its own with its default settings.
 *
 * <p>Arguments: the words of each test (20, at most 40), and the milliseconds between two answers (5). The exit status is 1 if an
 * answer sent any view to another pupil.
 */
public final class TogetherLoad {

    private static final int WARM_UP_WORDS = 40;
    private static final String ROW = "%-10s %8s %22s %14s %26s%n";

    private TogetherLoad() {}

    /** The server's CPU time while pupils answer, and while the teachers open the next word. */
    private record Figures(long answers, Duration answering, Duration stepping, long strays) {

        Figures plus(Figures more) {
            return new Figures(
                    answers + more.answers,
                    answering.plus(more.answering),
                    stepping.plus(more.stepping),
                    strays + more.strays);
        }

        double microsEach(Duration cpu) {
            return cpu.toNanos() / 1_000.0 / answers;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        int words = args.length > 0 ? Integer.parseInt(args[0]) : 20;
        Duration interval = Duration.ofMillis(args.length > 1 ? Long.parseLong(args[1]) : 5);
        ClassSizes<Figures> figures = ClassSizes.compare(
                (server, size) -> test(server, size, WARM_UP_WORDS, Duration.ZERO),
                (server, size) -> test(server, size, words, interval),
                Figures::plus);
        print(figures.small(), figures.large());
        System.exit(figures.small().strays() + figures.large().strays() == 0 ? 0 : 1);
    }

    private static Figures test(Jar server, int size, int words, Duration interval) throws InterruptedException {
        try (TestTakers classes = new TestTakers(server.api(), ClassSizes.PUPILS / size, size)) {
            // One more, so that every answered word is followed by another.
            classes.start(words + 1);
            Duration answering = Duration.ZERO;
            Duration began = server.cpuTime();
            for (int word = 0; word < words; word++) {
                Duration before = server.cpuTime();
                classes.answer(interval);
                answering = answering.plus(server.cpuTime().minus(before));
                classes.nextWord();
            }
            Duration stepping = server.cpuTime().minus(began).minus(answering);
            return new Figures((long) words * ClassSizes.PUPILS, answering, stepping, classes.strays.sum());
        }
    }

    private static void print(Figures small, Figures large) {
        System.out.printf(
                ROW, "classes", "answers", "views to other pupils", "CPU an answer", "CPU of next-word, a pupil");
        row(ClassSizes.SMALL, small);
        row(ClassSizes.LARGE, large);
        System.out.printf(
                Locale.ROOT,
                "%nAn answer in the large class costs %.2f times as much.%n",
                large.microsEach(large.answering()) / small.microsEach(small.answering()));
    }

    private static void row(int size, Figures figures) {
        System.out.printf(
                ROW,
                ClassSizes.PUPILS / size + " of " + size,
                figures.answers(),
                figures.strays(),
                Math.round(figures.microsEach(figures.answering())) + " us",
                Math.round(figures.microsEach(figures.stepping())) + " us");
    }
}
