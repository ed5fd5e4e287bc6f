package dev.recess.games.rps.bots.model;

/**
 * Softmax regression from the features to the player's next hand, which starts from a prior and learns with each throw.
 */
final class Forecaster {

    private final Prior prior;

    /** How far each weight has moved from the prior's. */
    final float[] offset = new float[Features.COUNT];

    /** The last forecast: a chance for each hand. */
    final double[] chances = new double[3];

    Forecaster(Prior prior) {
        this.prior = prior;
    }

    /** The first throws teach the most, and later steps are smaller so that weak habits stand out from luck. */
    static float stepSize(int throwsSeen) {
        return (float) (1 / Math.sqrt(1 + throwsSeen / 50.0));
    }

    void forecast(float[][] features) {
        float rock = 0;
        float paper = 0;
        float scissors = 0;
        for (int feature = 0; feature < offset.length; feature++) {
            float weight = prior.weight[feature] + offset[feature];
            rock += weight * features[0][feature];
            paper += weight * features[1][feature];
            scissors += weight * features[2][feature];
        }
        chances[0] = rock;
        chances[1] = paper;
        chances[2] = scissors;
        softmax(chances);
    }

    /** One gradient step, on the features that the last forecast was made from. */
    void learn(float[][] features, int hand, int throwsSeen) {
        float step = stepSize(throwsSeen);
        float rock = step * error(0, hand);
        float paper = step * error(1, hand);
        float scissors = step * error(2, hand);
        float[] forRock = features[0];
        float[] forPaper = features[1];
        float[] forScissors = features[2];
        for (int feature = 0; feature < offset.length; feature++) {
            float slope = rock * forRock[feature] + paper * forPaper[feature] + scissors * forScissors[feature];
            offset[feature] += prior.learningRate[feature] * slope - prior.decay[feature] * offset[feature];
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

    private float error(int hand, int thrown) {
        return (float) ((hand == thrown ? 1 : 0) - chances[hand]);
    }
}
