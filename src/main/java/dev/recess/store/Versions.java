package dev.recess.store;

import java.util.List;

/** How versions are numbered, for kinds of part and for games alike: version 1, and one more for each upgrade step. */
final class Versions {

    static final int FIRST = 1;

    private Versions() {}

    static int current(List<?> steps) {
        return FIRST + steps.size();
    }

    /** The steps that lead from a saved version to the current one. */
    static <T> List<T> stepsFrom(int saved, List<T> steps, String subject) {
        if (saved > current(steps)) {
            throw new NewerData("version %d of %s, where this server has %d".formatted(saved, subject, current(steps)));
        }
        return steps.subList(saved - FIRST, steps.size());
    }
}
