package dev.recess.classroom;

import dev.recess.room.ColdKind;
import dev.recess.room.Scorecard;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The results of one lesson. Times are milliseconds since 1970.
 *
 * @param endedAt null while the lesson runs
 */
public record Report(int lesson, long openedAt, @Nullable Long endedAt, List<Row> rows) {

    /** The lessons that have ended, by number. */
    public static final ColdKind<Report> RECORDS = new ColdKind<>("report/", Report.class);

    private static final int PODIUM = 3;

    /** What a projector can show. Half of a large class may tie after one duel each. */
    private static final int MOST_ON_PODIUM = 20;

    /** @param pupil a roster id, or the member id of a pupil who is not on the roster */
    public record Row(String pupil, String name, String avatar, Scorecard scorecard) {}

    public record HardWord(String word, int missed, int solved) {}

    /** The words that were missed, the most often missed first. */
    public List<HardWord> hardestWords() {
        Map<String, Integer> missed = new TreeMap<>();
        Map<String, Integer> solved = new HashMap<>();
        for (Row row : rows) {
            row.scorecard().missed().forEach((word, times) -> missed.merge(word, times, Integer::sum));
            row.scorecard().solved().forEach((word, times) -> solved.merge(word, times, Integer::sum));
        }
        return missed.entrySet().stream()
                .map(entry -> new HardWord(entry.getKey(), entry.getValue(), solved.getOrDefault(entry.getKey(), 0)))
                .sorted(Comparator.comparingInt(HardWord::missed).reversed().thenComparingInt(HardWord::solved))
                .toList();
    }

    /**
     * Those with the most wins: three, and whoever ties with the third. In a small class it is fewer, so that the
     * bottom cannot be read off from who is missing. A tie that is too large to show is left out whole.
     */
    public List<Row> top() {
        List<Row> winners = rows.stream()
                .filter(row -> row.scorecard().won() > 0)
                .sorted(Comparator.comparingInt((Row row) -> row.scorecard().won())
                        .reversed())
                .toList();
        int places = Math.min(winners.size(), Math.min(PODIUM, Math.max(1, rows.size() / 2)));
        if (places == 0) {
            return List.of();
        }
        int fewestWins = winners.get(places - 1).scorecard().won();
        int tooMany = winners.size() > MOST_ON_PODIUM
                ? winners.get(MOST_ON_PODIUM).scorecard().won()
                : 0;
        return winners.stream()
                .filter(row -> row.scorecard().won() >= Math.max(fewestWins, tooMany + 1))
                .toList();
    }

    public Report without(String pupil) {
        return new Report(
                lesson,
                openedAt,
                endedAt,
                rows.stream().filter(row -> !row.pupil().equals(pupil)).toList());
    }
}
