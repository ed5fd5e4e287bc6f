package dev.recess.games.rps.bots.model;

/** One way to find earlier situations like the present one, and to turn them into features. */
interface FeatureSource {

    /**
     * Notes the last throw of the past. Each call follows a {@link #writeFeatures} of the situation before that throw.
     */
    void learn(PastThrows past);

    /** Writes what each side threw in those situations. */
    void writeFeatures(PastThrows past, Features features);
}
