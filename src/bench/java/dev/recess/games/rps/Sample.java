package dev.recess.games.rps;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/** The mean of some independent scores, and its standard error. */
record Sample(double mean, double error, double least) {

    static Sample of(DoubleStream scores) {
        double[] all = scores.toArray();
        double mean = Arrays.stream(all).average().orElse(Double.NaN);
        double squares =
                Arrays.stream(all).map(each -> Math.pow(each - mean, 2)).sum();
        return new Sample(
                mean,
                Math.sqrt(squares / (all.length - 1) / all.length),
                Arrays.stream(all).min().orElse(Double.NaN));
    }
}
