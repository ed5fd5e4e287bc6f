package dev.recess.classroom.progress;

import dev.recess.game.Attempt;
import dev.recess.results.Streak;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One pupil's attempts at one word, added up. Tallies can be added in any order and grouping, with the same result.
 *
 * @param unrecorded the attempts that have no record of their tries
 * @param lastWrong when it was last not right at once, or 0
 * @param rightAt the times after that at which it was right at once, oldest first, as far back as they matter
 * @param misspellings the latest different ones, oldest first
 */
public record WordTally(
        int attempts,
        int firstTry,
        int unrecorded,
        First first,
        Last last,
        long lastWrong,
        List<Long> rightAt,
        List<Misspelling> misspellings) {

    private static final int MOST_MISSPELLINGS = 10;

    /**
     * When the word first came from a list, or if it never has, when it was first met.
     *
     * @param at 0 if that is not known
     */
    public record First(long at, Attempt.@Nullable Source list) {

        public boolean precedes(First other) {
            return (list == null) == (other.list == null) ? at < other.at : list != null;
        }
    }

    /**
     * @param at 0 if that is not known
     * @param overruled what they wrote, if it was in a test and the teacher overruled the mark; otherwise empty
     */
    public record Last(long at, LatestResult result, String overruled) {}

    public record Misspelling(String text, long at) {}

    /** @param undated stands in for the time of an attempt that has none */
    static WordTally of(Attempt attempt, boolean copied, long undated) {
        long at = Objects.requireNonNullElse(attempt.at(), undated);
        First first = new First(at, attempt.list());
        Attempt.TestAnswer test = attempt.test();
        Last last =
                new Last(at, LatestResult.of(attempt, copied), test != null && test.overruled() ? test.answer() : "");
        List<String> wrong = attempt.misspellings();
        if (wrong == null) {
            return new WordTally(1, 0, 1, first, last, 0, List.of(), List.of());
        }
        if (attempt.rightAtOnce()) {
            return new WordTally(1, 1, 0, first, last, 0, List.of(at), List.of());
        }
        List<Misspelling> all =
                wrong.stream().map(text -> new Misspelling(text, at)).toList();
        return new WordTally(1, 0, 0, first, last, at, List.of(), latest(all, List.of()));
    }

    /** Attempts of which only a count was kept. */
    static WordTally ofCount(int times, LatestResult result, long at) {
        return new WordTally(times, 0, times, new First(at, null), new Last(at, result, ""), 0, List.of(), List.of());
    }

    /** Where times are equal, the other's attempts count as the earlier ones. */
    WordTally plus(WordTally other) {
        long wrong = Math.max(lastWrong, other.lastWrong);
        return new WordTally(
                attempts + other.attempts,
                firstTry + other.firstTry,
                unrecorded + other.unrecorded,
                first.precedes(other.first) ? first : other.first,
                other.last.at > last.at ? other.last : last,
                wrong,
                relevant(other.rightAt, rightAt, wrong),
                latest(other.misspellings, misspellings));
    }

    public boolean known() {
        return streak(Streak.wrongAt(lastWrong), rightAt).known();
    }

    public List<String> misspelt() {
        return misspellings.isEmpty()
                ? List.of()
                : misspellings.stream().map(Misspelling::text).toList();
    }

    /** What they last wrote, if they did not get the word right the last time. */
    public Optional<String> lastWritten() {
        boolean wrong = last.result == LatestResult.MISSED || last.result == LatestResult.UNFINISHED;
        return wrong && !misspellings.isEmpty()
                ? Optional.of(misspellings.get(misspellings.size() - 1))
                        .filter(each -> each.at == last.at)
                        .map(Misspelling::text)
                : Optional.empty();
    }

    private static Streak streak(Streak start, List<Long> rightAt) {
        Streak streak = start;
        for (long time : rightAt) {
            streak = streak.rightAt(time);
        }
        return streak;
    }

    /** A time can go if the word would be known even had it been wrong then: no tally that is added can make it matter. */
    private static List<Long> relevant(List<Long> some, List<Long> more, long lastWrong) {
        List<Long> times = new ArrayList<>(some);
        times.addAll(more);
        times.removeIf(time -> time <= lastWrong);
        times.sort(null);
        while (times.size() > 1 && streak(Streak.wrongAt(times.get(1)), times).known()) {
            times.remove(0);
        }
        return List.copyOf(times);
    }

    private static List<Misspelling> latest(List<Misspelling> earlier, List<Misspelling> later) {
        if (earlier.isEmpty()) {
            return later;
        }
        List<Misspelling> all = new ArrayList<>(earlier);
        all.addAll(later);
        all.sort(Comparator.comparingLong(Misspelling::at));
        List<Misspelling> kept = new ArrayList<>();
        Set<String> texts = new HashSet<>();
        for (int index = all.size() - 1; index >= 0 && kept.size() < MOST_MISSPELLINGS; index--) {
            if (texts.add(all.get(index).text())) {
                kept.add(0, all.get(index));
            }
        }
        return List.copyOf(kept);
    }
}
