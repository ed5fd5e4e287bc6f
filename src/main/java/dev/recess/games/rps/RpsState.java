package dev.recess.games.rps;

import dev.recess.games.rps.bots.Ladder;
import dev.recess.games.rps.rules.Outcome;
import dev.recess.games.rps.rules.RpsOptions;
import dev.recess.games.rps.rules.Sealer;
import dev.recess.games.rps.rules.Throw;
import dev.recess.games.rps.rules.ThrowHistory;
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
public record RpsState(
        RpsOptions options,
        List<Integer> scores,
        int played,
        ThrowHistory history,
        Throw hidden,
        long since,
        Sealer sealer,
        RpsNote note,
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

    RpsState with(Throw chosen) {
        return new RpsState(options, scores, played, history, chosen, since, sealer, note, ladder, stopped);
    }

    RpsState with(Ladder climbed) {
        return new RpsState(options, scores, played, history, hidden, since, sealer, note, climbed, stopped);
    }

    /** Shows the hidden hands and scores them. */
    RpsState revealed(long now) {
        List<Integer> next = Stream.of(0, 1)
                .map(seat -> scores.get(seat) + (hidden.outcome(seat) == Outcome.WIN ? 1 : 0))
                .toList();
        return new RpsState(
                options, next, played + 1, history.plus(hidden), Throw.NOTHING, now, sealer, note, ladder, stopped);
    }

    RpsState stop() {
        return new RpsState(options, scores, played, history, Throw.NOTHING, since, sealer, note, ladder, true);
    }
}
