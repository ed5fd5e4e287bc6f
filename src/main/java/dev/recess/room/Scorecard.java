package dev.recess.room;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One person's results. Words are counted by how often they were solved or missed.
 */
public record Scorecard(int played, int won, Map<String, Integer> solved, Map<String, Integer> missed) {

    public static final Scorecard BLANK = new Scorecard(0, 0, Map.of(), Map.of());

    /** Far more than one lesson gives, and a bound on a lesson that is never ended. */
    private static final int MOST_WORDS = 300;

    public Scorecard after(boolean win, List<String> newlySolved, List<String> newlyMissed) {
        return new Scorecard(played + 1, won + (win ? 1 : 0), add(solved, newlySolved), add(missed, newlyMissed));
    }

    /** The share of games and words that went well, drawn towards a half while there are few. */
    public double strength() {
        int good = won + total(solved);
        return (good + 1.0) / (played + total(solved) + total(missed) + 2.0);
    }

    public static int total(Map<String, Integer> words) {
        return words.values().stream().mapToInt(Integer::intValue).sum();
    }

    private static Map<String, Integer> add(Map<String, Integer> counts, List<String> words) {
        Map<String, Integer> next = new LinkedHashMap<>(counts);
        for (String word : words) {
            if (next.size() < MOST_WORDS || next.containsKey(word)) {
                next.merge(word, 1, Integer::sum);
            }
        }
        return Collections.unmodifiableMap(next);
    }
}
