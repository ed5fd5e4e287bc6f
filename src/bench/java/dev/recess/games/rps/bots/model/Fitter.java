package dev.recess.games.rps.bots.model;

import dev.recess.games.rps.league.Kind;
import dev.recess.games.rps.league.Sheet;
import java.util.Arrays;
import java.util.Locale;

/**
 * Improves a prior one game at a time. It runs a forecaster through the game and then back, to find how each starting
 * weight, learning rate and decay affect the log loss of all the later forecasts, and takes one Adam step against that.
 */
final class Fitter {

    private static final int FEATURES = Features.COUNT;
    private static final int OPENING = 30;

    final Prior prior = new Prior();

    private final double openingWeight;
    private final Numbers weights = new Numbers(0, 0.003, 0.01, 1);
    private final Numbers logPaces;
    private final Numbers logFades;
    private final float[][][] tables = new float[Kind.THROWS][3][FEATURES];
    private final float[][] drifts = new float[Kind.THROWS][FEATURES];
    private final double[][] forecasts = new double[Kind.THROWS][];

    /** An opening throw counts {@code openingWeight} times as much as a later one. */
    Fitter(double learningRate, double decay, double openingWeight) {
        this.openingWeight = openingWeight;
        logPaces = new Numbers(Math.log(learningRate), 0.08, 0.001, Math.log(4));
        logFades = new Numbers(Math.log(decay), 0.08, 0.001, Math.log(0.5));
        publish();
    }

    /** Learns from the game of the sheet's owner. Boldness falls from 1 to 0 over a whole fit. */
    void fit(Sheet game, double boldness) {
        int length = Math.min(game.size(), Kind.THROWS);
        Features features = new Features();
        Forecaster forecaster = new Forecaster(prior);
        for (int at = 0; at < length; at++) {
            for (int hand = 0; hand < 3; hand++) {
                System.arraycopy(features.table()[hand], 0, tables[at][hand], 0, FEATURES);
            }
            System.arraycopy(forecaster.offset, 0, drifts[at], 0, FEATURES);
            forecaster.forecast(features.table());
            forecasts[at] = forecaster.chances.clone();
            forecaster.learn(features.table(), game.mine(game.size() - at), at);
            features.learn(game.mine(game.size() - at), game.theirs(game.size() - at));
        }
        float[] byDrift = new float[FEATURES];
        for (int at = length - 1; at >= 0; at--) {
            stepBack(at, game.mine(game.size() - at), byDrift);
        }
        weights.step(boldness);
        logPaces.step(boldness);
        logFades.step(boldness);
        publish();
    }

    String asText() {
        StringBuilder text = new StringBuilder();
        for (int feature = 0; feature < FEATURES; feature++) {
            text.append(String.format(
                    Locale.ROOT,
                    "%.3f\t%.2g\t%.2g\n",
                    prior.weight[feature],
                    prior.learningRate[feature],
                    prior.decay[feature]));
        }
        return text.toString();
    }

    /** Turns the loss's slope by the offset after a throw into its slope by the offset before it. */
    private void stepBack(int at, int thrown, float[] byDrift) {
        float[][] table = tables[at];
        double[] chances = forecasts[at];
        float stepSize = Forecaster.stepSize(at);
        double[] bySurprise = new double[3];
        for (int feature = 0; feature < FEATURES; feature++) {
            float moved = byDrift[feature] * prior.learningRate[feature] * stepSize;
            bySurprise[0] += moved * table[0][feature];
            bySurprise[1] += moved * table[1][feature];
            bySurprise[2] += moved * table[2][feature];
        }
        double mean = chances[0] * bySurprise[0] + chances[1] * bySurprise[1] + chances[2] * bySurprise[2];
        float[] error = new float[3];
        float[] byScore = new float[3];
        for (int hand = 0; hand < 3; hand++) {
            error[hand] = (float) ((hand == thrown ? 1 : 0) - chances[hand]);
            byScore[hand] = (float)
                    (-(at < OPENING ? openingWeight : 1) * error[hand] - chances[hand] * (bySurprise[hand] - mean));
        }
        for (int feature = 0; feature < FEATURES; feature++) {
            float byWeight = along(byScore, table, feature);
            weights.slopes[feature] += byWeight;
            logPaces.slopes[feature] +=
                    byDrift[feature] * prior.learningRate[feature] * stepSize * along(error, table, feature);
            logFades.slopes[feature] -= byDrift[feature] * prior.decay[feature] * drifts[at][feature];
            byDrift[feature] = byDrift[feature] * (1 - prior.decay[feature]) + byWeight;
        }
    }

    private static float along(float[] perHand, float[][] table, int feature) {
        return perHand[0] * table[0][feature] + perHand[1] * table[1][feature] + perHand[2] * table[2][feature];
    }

    private void publish() {
        for (int feature = 0; feature < FEATURES; feature++) {
            prior.weight[feature] = (float) weights.values[feature];
            prior.learningRate[feature] = (float) Math.exp(logPaces.values[feature]);
            prior.decay[feature] = (float) Math.exp(logFades.values[feature]);
        }
    }

    /** A number for each feature, moved by Adam, pulled back towards where it started, and kept under a ceiling. */
    private static final class Numbers {
        final double[] values = new double[FEATURES];
        final float[] slopes = new float[FEATURES];
        private final double[] means = new double[FEATURES];
        private final double[] squares = new double[FEATURES];
        private final double start;
        private final double stride;
        private final double pull;
        private final double ceiling;
        private int steps;

        Numbers(double start, double stride, double pull, double ceiling) {
            this.start = start;
            this.stride = stride;
            this.pull = pull;
            this.ceiling = ceiling;
            Arrays.fill(values, start);
        }

        void step(double boldness) {
            double warmth = 1 - Math.pow(0.99, ++steps);
            for (int feature = 0; feature < FEATURES; feature++) {
                means[feature] += 0.2 * (slopes[feature] - means[feature]);
                squares[feature] += 0.01 * (slopes[feature] * slopes[feature] - squares[feature]);
                double move = stride * means[feature] / (Math.sqrt(squares[feature] / warmth) + 1e-9);
                values[feature] =
                        Math.min(ceiling, values[feature] - boldness * (move + pull * (values[feature] - start)));
            }
            Arrays.fill(slopes, 0);
        }
    }
}
