package dev.recess.games.rps.bots.model;

/** Softmax regression from the clues to the player's next hand, which starts from a prior and learns with each throw. */
final class Forecaster {

    private final Prior prior;

    /** How far each weight has moved from the prior's. */
    final float[] drift = new float[Features.COUNT];

    /** The last forecast: a chance for each hand. */
    final double[] chances = new double[3];

    Forecaster(Prior prior) {
        this.prior = prior;
    }

    /** The first throws teach the most, and later steps are smaller so that weak habits stand out from luck. */
    static float eagerness(int throwsSeen) {
        return (float) (1 / Math.sqrt(1 + throwsSeen / 50.0));
    }

    void forecast(float[][] clues) {
        float rock = 0;
        float paper = 0;
        float scissors = 0;
        for (int clue = 0; clue < drift.length; clue++) {
            float weight = prior.weight[clue] + drift[clue];
            rock += weight * clues[0][clue];
            paper += weight * clues[1][clue];
            scissors += weight * clues[2][clue];
        }
        chances[0] = rock;
        chances[1] = paper;
        chances[2] = scissors;
        softmax(chances);
    }

    /** One gradient step, on the clues that the last forecast was made from. */
    void learn(float[][] clues, int hand, int throwsSeen) {
        float step = eagerness(throwsSeen);
        float rock = step * surprise(0, hand);
        float paper = step * surprise(1, hand);
        float scissors = step * surprise(2, hand);
        float[] forRock = clues[0];
        float[] forPaper = clues[1];
        float[] forScissors = clues[2];
        for (int clue = 0; clue < drift.length; clue++) {
            float slope = rock * forRock[clue] + paper * forPaper[clue] + scissors * forScissors[clue];
            drift[clue] += prior.pace[clue] * slope - prior.fade[clue] * drift[clue];
        }
    }

    /** Turns three scores into chances, in place. Strict arithmetic makes every server come to the same pick. */
    private static void softmax(double[] scores) {
        double most = Math.max(scores[0], Math.max(scores[1], scores[2]));
        double sum = 0;
        for (int hand = 0; hand < 3; hand++) {
            scores[hand] = StrictMath.exp(Math.max(-20, scores[hand] - most));
            sum += scores[hand];
        }
        for (int hand = 0; hand < 3; hand++) {
            scores[hand] /= sum;
        }
    }

    private float surprise(int hand, int thrown) {
        return (float) ((hand == thrown ? 1 : 0) - chances[hand]);
    }
}
