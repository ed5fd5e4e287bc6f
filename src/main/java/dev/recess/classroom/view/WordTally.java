package dev.recess.classroom.view;

import dev.recess.game.Attempt;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Counts one pupil's attempts at one word. It is given them newest first. */
final class WordTally {

    private static final int DAYS_TO_KNOW = 3;
    private static final int MOST_MISSPELLINGS = 10;
    private static final long DAY = Duration.ofDays(1).toMillis();

    /** Days are those of UTC, whose midnight falls in some schools' lessons. So they must also be a night apart. */
    private static final long NIGHT = Duration.ofHours(8).toMillis();

    private final List<String> misspellings = new ArrayList<>();
    private int attempts;
    private int firstTry;
    private int unrecorded;

    /** The days on which it was right at once, since it was last wrong. */
    private int days;

    private long earliestDay = Long.MAX_VALUE;
    private boolean reachedMiss;

    void addEarlier(Attempt attempt) {
        List<String> wrong = attempt.misspellings();
        attempts++;
        if (wrong == null) {
            unrecorded++;
        } else {
            for (int index = wrong.size() - 1; index >= 0 && misspellings.size() < MOST_MISSPELLINGS; index--) {
                if (!misspellings.contains(wrong.get(index))) {
                    misspellings.add(0, wrong.get(index));
                }
            }
        }
        if (!attempt.rightAtOnce()) {
            reachedMiss = true;
            return;
        }
        firstTry++;
        long at = Objects.requireNonNull(attempt.at());
        if (!reachedMiss && at / DAY < earliestDay / DAY && earliestDay - at >= NIGHT) {
            days++;
            earliestDay = at;
        }
    }

    /** Attempts of which only a count was kept. */
    void addEarlier(int times) {
        attempts += times;
        unrecorded += times;
        reachedMiss = true;
    }

    ProgressView.WordProgress view(String word) {
        ProgressView.Stage stage = days >= DAYS_TO_KNOW ? ProgressView.Stage.KNOWN : ProgressView.Stage.LEARNING;
        return new ProgressView.WordProgress(word, stage, attempts, firstTry, unrecorded, List.copyOf(misspellings));
    }
}
