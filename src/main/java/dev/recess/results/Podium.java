package dev.recess.results;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/** Whom a class may see ranked. */
public final class Podium {

    private static final int PLACES = 3;

    /** What a projector can show. Half of a large class may tie after one duel each. */
    private static final int MOST = 20;

    private Podium() {}

    /**
     * Those with the most points: three, and whoever ties with the third. In a small class it is fewer, so that the
     * bottom cannot be read off from who is missing. A tie that is too large to show is left out whole.
     *
     * @param classSize how many took part, with those who may not be shown
     */
    public static <T> List<T> of(List<T> candidates, ToIntFunction<T> points, int classSize) {
        List<T> scorers = candidates.stream()
                .filter(each -> points.applyAsInt(each) > 0)
                .sorted(Comparator.comparingInt(points).reversed())
                .toList();
        int places = Math.min(scorers.size(), Math.min(PLACES, Math.max(1, classSize / 2)));
        if (places == 0) {
            return List.of();
        }
        int fewest = points.applyAsInt(scorers.get(places - 1));
        int tooMany = scorers.size() > MOST ? points.applyAsInt(scorers.get(MOST)) : 0;
        return scorers.stream()
                .filter(each -> points.applyAsInt(each) >= Math.max(fewest, tooMany + 1))
                .toList();
    }
}
