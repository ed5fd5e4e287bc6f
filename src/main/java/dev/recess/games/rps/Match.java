package dev.recess.games.rps;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The whole state of a match.
 *
 * @param played how many throws have been revealed, ties and misses included
 * @param hidden the hands chosen for the coming throw; the computer's is there from the start
 * @param since when the coming throw began
 * @param note what seat 0 brought from earlier matches against the computer
 * @param ladder only against {@code pattern}
 */
public record Match(
        RpsOptions options,
        List<Integer> scores,
        int played,
        History history,
        Throw hidden,
        long since,
        Sealer sealer,
        Note note,
        @Nullable Ladder ladder,
        boolean stopped) {

    private static final int MISSES_BEFORE_WAITING = 2;

    boolean over() {
        return stopped || scores.contains(options.wins());
    }

    List<Integer> waitingFor() {
        return Stream.of(0, 1)
                .filter(seat -> !over() && hidden.hand(seat) == null)
                .toList();
    }

    /** Whether the countdown is off until someone who keeps missing it has thrown. */
    boolean resting() {
        List<Throw> last = history.recent(MISSES_BEFORE_WAITING).unpacked();
        return last.size() == MISSES_BEFORE_WAITING
                && Stream.of(0, 1).anyMatch(seat -> last.stream().allMatch(each -> each.hand(seat) == null));
    }

    Match with(Throw chosen) {
        return new Match(options, scores, played, history, chosen, since, sealer, note, ladder, stopped);
    }

    Match with(Ladder climbed) {
        return new Match(options, scores, played, history, hidden, since, sealer, note, climbed, stopped);
    }

    /** Shows the hidden hands and scores them. */
    Match revealed(long now) {
        List<Integer> next = Stream.of(0, 1)
                .map(seat -> scores.get(seat) + (hidden.outcome(seat) == Outcome.WIN ? 1 : 0))
                .toList();
        return new Match(
                options, next, played + 1, history.plus(hidden), Throw.NOTHING, now, sealer, note, ladder, stopped);
    }

    Match stop() {
        return new Match(options, scores, played, history, Throw.NOTHING, since, sealer, note, ladder, true);
    }
}
