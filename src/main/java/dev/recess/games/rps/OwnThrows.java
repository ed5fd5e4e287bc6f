package dev.recess.games.rps;

import dev.recess.games.rps.bots.Ladder;
import dev.recess.games.rps.bots.Rungs;
import dev.recess.games.rps.rules.Outcome;
import dev.recess.games.rps.rules.ThrowHistory;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A match without the throws that someone else made for the person in a seat.
 *
 * @param playedFor the numbers of those throws, from 0
 */
record OwnThrows(RpsState match, int seat, List<Integer> playedFor) {

    int points() {
        ThrowHistory history = match.history();
        long others = IntStream.range(0, history.size())
                .filter(index -> !own(index) && history.at(index).outcome(seat) == Outcome.WIN)
                .count();
        return match.scores().get(seat) - (int) others;
    }

    ThrowHistory history() {
        String packed = match.history().packed();
        return new ThrowHistory(IntStream.range(0, packed.length())
                .filter(this::own)
                .mapToObj(index -> packed.substring(index, index + 1))
                .collect(Collectors.joining()));
    }

    /** The rung above the highest pattern that they cracked with no help, or else the first. */
    int rung() {
        int streak = Ladder.streakToCrack(match.options());
        return Objects.requireNonNull(match.ladder()).cracked().stream()
                .filter(cracked -> playedFor.stream()
                        .noneMatch(turn -> turn < cracked.after() && turn >= cracked.after() - streak))
                .mapToInt(cracked -> Math.min(cracked.rung() + 1, Rungs.TOP))
                .max()
                .orElse(RpsNote.NEWCOMER.rung());
    }

    /** The history of a long match has lost its beginning. */
    private boolean own(int index) {
        return !playedFor.contains(match.played() - match.history().size() + index);
    }
}
