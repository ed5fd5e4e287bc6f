package dev.recess.results;

import dev.recess.base.Maps;
import dev.recess.game.Attempt;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Results as sums. Words are counted by how often they were solved or missed. */
public record Scorecard(int played, int won, Map<String, Integer> solved, Map<String, Integer> missed) {

    public static final Scorecard BLANK = new Scorecard(0, 0, Map.of(), Map.of());

    /** A bound on a lesson that is never ended. */
    private static final int MOST_WORDS = 300;

    static Scorecard of(List<PlayedGame> games) {
        int played = 0;
        int won = 0;
        Map<String, Integer> solved = new LinkedHashMap<>();
        Map<String, Integer> missed = new LinkedHashMap<>();
        for (PlayedGame game : games) {
            played += game.outcome() == PlayedGame.Outcome.RUNNING ? 0 : 1;
            won += game.outcome() == PlayedGame.Outcome.WON ? 1 : 0;
            for (Attempt word : game.words()) {
                if (word.outcome() != Attempt.Outcome.UNFINISHED) {
                    (word.outcome() == Attempt.Outcome.SOLVED ? solved : missed).merge(word.word(), 1, Integer::sum);
                }
            }
        }
        return new Scorecard(played, won, solved, missed);
    }

    /** Keeps the first words, as many as may be saved. */
    Scorecard bounded() {
        return new Scorecard(played, won, first(solved), first(missed));
    }

    Scorecard plus(Scorecard more) {
        return new Scorecard(played + more.played, won + more.won, add(solved, more.solved), add(missed, more.missed));
    }

    /** The share of games and words that went well, drawn towards a half while there are few. */
    public double strength() {
        int good = won + total(solved);
        return (good + 1.0) / (played + total(solved) + total(missed) + 2.0);
    }

    public static int total(Map<String, Integer> words) {
        return words.values().stream().mapToInt(Integer::intValue).sum();
    }

    private static Map<String, Integer> add(Map<String, Integer> counts, Map<String, Integer> more) {
        Map<String, Integer> next = new LinkedHashMap<>(counts);
        more.forEach((word, times) -> next.merge(word, times, Integer::sum));
        return Collections.unmodifiableMap(next);
    }

    private static Map<String, Integer> first(Map<String, Integer> counts) {
        Set<String> kept = counts.keySet().stream().limit(MOST_WORDS).collect(Collectors.toSet());
        return Maps.keeping(counts, (word, times) -> kept.contains(word));
    }
}
