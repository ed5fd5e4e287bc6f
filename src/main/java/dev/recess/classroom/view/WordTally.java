package dev.recess.classroom.view;

import dev.recess.game.Attempt;
import dev.recess.results.Streak;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Counts one pupil's attempts at one word, which may come in any order. */
final class WordTally {

    private static final int MOST_MISSPELLINGS = 10;

    /** Twice what is needed, since two days that are not a night apart count as one. */
    private static final int MOST_DAYS = 2 * Streak.DAYS_TO_KNOW;

    private record Misspelling(String text, long at) {}

    /** The latest different ones, oldest first. */
    private final List<Misspelling> misspellings = new ArrayList<>();

    /** For the latest days on which it was right at once, the last such time, newest first. */
    private final List<Long> rightAt = new ArrayList<>();

    private long lastWrong;
    private int attempts;
    private int firstTry;
    private int unrecorded;

    /** Of attempts with the same time, the later must come first. */
    void add(Attempt attempt) {
        List<String> wrong = attempt.misspellings();
        long at = Objects.requireNonNullElse(attempt.at(), 0L);
        attempts++;
        if (wrong == null) {
            unrecorded++;
        } else if (attempt.rightAtOnce()) {
            firstTry++;
            addRight(at);
        } else {
            lastWrong = Math.max(lastWrong, at);
            for (int index = wrong.size() - 1; index >= 0; index--) {
                addMisspelling(new Misspelling(wrong.get(index), at));
            }
        }
    }

    /** Attempts of which only a count was kept. */
    void addUnrecorded(int times) {
        attempts += times;
        unrecorded += times;
    }

    ProgressView.WordProgress view(String word) {
        ProgressView.Stage stage =
                daysSinceWrong() >= Streak.DAYS_TO_KNOW ? ProgressView.Stage.KNOWN : ProgressView.Stage.LEARNING;
        return new ProgressView.WordProgress(
                word,
                stage,
                attempts,
                firstTry,
                unrecorded,
                misspellings.stream().map(Misspelling::text).toList());
    }

    private int daysSinceWrong() {
        int days = 0;
        long later = Long.MAX_VALUE;
        for (long at : rightAt) {
            if (Streak.differentDays(lastWrong, at) && Streak.differentDays(at, later)) {
                days++;
                later = at;
            }
        }
        return days;
    }

    private void addRight(long at) {
        rightAt.removeIf(other -> Streak.dayOf(other) == Streak.dayOf(at) && other <= at);
        if (rightAt.stream().noneMatch(other -> Streak.dayOf(other) == Streak.dayOf(at))) {
            rightAt.add(at);
            rightAt.sort(Comparator.reverseOrder());
        }
        if (rightAt.size() > MOST_DAYS) {
            rightAt.remove(MOST_DAYS);
        }
    }

    private void addMisspelling(Misspelling next) {
        misspellings.removeIf(other -> other.text().equals(next.text()) && other.at() < next.at());
        if (misspellings.stream().noneMatch(other -> other.text().equals(next.text()))) {
            misspellings.add(0, next);
            misspellings.sort(Comparator.comparingLong(Misspelling::at));
        }
        if (misspellings.size() > MOST_MISSPELLINGS) {
            misspellings.remove(0);
        }
    }
}
