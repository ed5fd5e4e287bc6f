package dev.recess.games.rps.bots.model;

import dev.recess.games.rps.league.Kind;
import dev.recess.games.rps.league.Sheet;
import java.util.Arrays;
import java.util.Locale;

/**
 * Improves a prior one game at a time. It runs a forecaster through the game and then back, to find how each starting
 * weight, pace and fade bore on the log loss of all the later forecasts, and takes one Adam step against that.
 */
final class Fitter {

    private static final int CLUES = Features.COUNT;
    private static final int OPENING = 30;

    final Prior prior = new Prior();

    private final double openingWeight;
    private final Numbers weights = new Numbers(0, 0.003, 0.01, 1);
    private final Numbers logPaces;
    private final Numbers logFades;
    private final float[][][] tables = new float[Kind.THROWS][3][CLUES];
    private final float[][] drifts = new float[Kind.THROWS][CLUES];
    private final double[][] forecasts = new double[Kind.THROWS][];

    /** An opening throw counts {@code openingWeight} times as much as a later one. */
    Fitter(double pace, double fade, double openingWeight) {
        this.openingWeight = openingWeight;
        logPaces = new Numbers(Math.log(pace), 0.08, 0.001, Math.log(4));
        logFades = new Numbers(Math.log(fade), 0.08, 0.001, Math.log(0.5));
        publish();
    }

    /** Learns from the game of the sheet's owner. Boldness falls from 1 to 0 over a whole fit. */
    void fit(Sheet game, double boldness) {
        int length = Math.min(game.size(), Kind.THROWS);
        Features clues = new Features();
        Forecaster forecaster = new Forecaster(prior);
        for (int at = 0; at < length; at++) {
            for (int hand = 0; hand < 3; hand++) {
                System.arraycopy(clues.table()[hand], 0, tables[at][hand], 0, CLUES);
            }
            System.arraycopy(forecaster.drift, 0, drifts[at], 0, CLUES);
            forecaster.forecast(clues.table());
            forecasts[at] = forecaster.chances.clone();
            forecaster.learn(clues.table(), game.mine(game.size() - at), at);
            clues.learn(game.mine(game.size() - at), game.theirs(game.size() - at));
        }
        float[] byDrift = new float[CLUES];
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
        for (int clue = 0; clue < CLUES; clue++) {
            text.append(String.format(
                    Locale.ROOT, "%.3f\t%.2g\t%.2g\n", prior.weight[clue], prior.pace[clue], prior.fade[clue]));
        }
        return text.toString();
    }

    /** Turns the loss's slope by the drift after a throw into its slope by the drift before it. */
    private void stepBack(int at, int thrown, float[] byDrift) {
        float[][] table = tables[at];
        double[] chances = forecasts[at];
        float eagerness = Forecaster.eagerness(at);
        double[] bySurprise = new double[3];
        for (int clue = 0; clue < CLUES; clue++) {
            float moved = byDrift[clue] * prior.pace[clue] * eagerness;
            bySurprise[0] += moved * table[0][clue];
            bySurprise[1] += moved * table[1][clue];
            bySurprise[2] += moved * table[2][clue];
        }
        double mean = chances[0] * bySurprise[0] + chances[1] * bySurprise[1] + chances[2] * bySurprise[2];
        float[] surprise = new float[3];
        float[] byScore = new float[3];
        for (int hand = 0; hand < 3; hand++) {
            surprise[hand] = (float) ((hand == thrown ? 1 : 0) - chances[hand]);
            byScore[hand] = (float)
                    (-(at < OPENING ? openingWeight : 1) * surprise[hand] - chances[hand] * (bySurprise[hand] - mean));
        }
        for (int clue = 0; clue < CLUES; clue++) {
            float byWeight = along(byScore, table, clue);
            weights.slopes[clue] += byWeight;
            logPaces.slopes[clue] += byDrift[clue] * prior.pace[clue] * eagerness * along(surprise, table, clue);
            logFades.slopes[clue] -= byDrift[clue] * prior.fade[clue] * drifts[at][clue];
            byDrift[clue] = byDrift[clue] * (1 - prior.fade[clue]) + byWeight;
        }
    }

    private static float along(float[] perHand, float[][] table, int clue) {
        return perHand[0] * table[0][clue] + perHand[1] * table[1][clue] + perHand[2] * table[2][clue];
    }

    private void publish() {
        for (int clue = 0; clue < CLUES; clue++) {
            prior.weight[clue] = (float) weights.values[clue];
            prior.pace[clue] = (float) Math.exp(logPaces.values[clue]);
            prior.fade[clue] = (float) Math.exp(logFades.values[clue]);
        }
    }

    /** A number for each clue, moved by Adam, pulled back towards where it started, and kept under a ceiling. */
    private static final class Numbers {
        final double[] values = new double[CLUES];
        final float[] slopes = new float[CLUES];
        private final double[] means = new double[CLUES];
        private final double[] squares = new double[CLUES];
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
            for (int clue = 0; clue < CLUES; clue++) {
                means[clue] += 0.2 * (slopes[clue] - means[clue]);
                squares[clue] += 0.01 * (slopes[clue] * slopes[clue] - squares[clue]);
                double move = stride * means[clue] / (Math.sqrt(squares[clue] / warmth) + 1e-9);
                values[clue] = Math.min(ceiling, values[clue] - boldness * (move + pull * (values[clue] - start)));
            }
            Arrays.fill(slopes, 0);
        }
    }
}
