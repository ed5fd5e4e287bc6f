package dev.recess.games.rps.bots.model;

/** One way to find the earlier situations that are like the present one. */
interface FeatureSource {

    /** Notes the last throw of the past. Each call follows a {@link #recall} of the situation before that throw. */
    void learn(PastThrows past);

    /** Writes what each side threw in those situations. */
    void recall(PastThrows past, Features clues);
}
