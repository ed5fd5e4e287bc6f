package dev.recess.classroom;

import dev.recess.support.Jar;
import java.util.function.BinaryOperator;

/** One measurement of the same pupils on one server: in small classes, and in a single large one. */
record ClassSizes<F>(F small, F large) {

    static final int PUPILS = 200;
    static final int SMALL = 20;
    static final int LARGE = 200;

    interface Run<F> {
        F on(Jar server, int classSize) throws InterruptedException;
    }

    static <F> ClassSizes<F> compare(Run<F> warmUp, Run<F> run, BinaryOperator<F> sum) throws InterruptedException {
        try (Jar server = Jar.with(Jar.UNHURRIED).flags("-Xmx1g").start()) {
            System.err.println("Warming the server up");
            warmUp.on(server, SMALL);
            warmUp.on(server, LARGE);
            // Small, large, large, small: a server that is still getting faster then favours neither.
            F small = measure(run, server, SMALL);
            F large = sum.apply(measure(run, server, LARGE), measure(run, server, LARGE));
            return new ClassSizes<>(sum.apply(small, measure(run, server, SMALL)), large);
        }
    }

    private static <F> F measure(Run<F> run, Jar server, int classSize) throws InterruptedException {
        System.err.println("Measuring classes of " + classSize);
        return run.on(server, classSize);
    }
}
