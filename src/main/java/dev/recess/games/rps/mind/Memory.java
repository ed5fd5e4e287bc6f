package dev.recess.games.rps.mind;

/** One way to find the earlier situations that are like the present one. */
interface Memory {

    /** Notes the last throw of the past. Each call follows a {@link #recall} of the situation before that throw. */
    void learn(Past past);

    /** Writes what each side threw in those situations. */
    void recall(Past past, Clues clues);
}
