package dev.recess.game;

import dev.recess.base.BoundedLists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one person did in a round themselves, as against what a bot, the host or a timer did in their seat.
 *
 * @param moved whether they have made any move
 * @param movedLast whether the latest move in their seat was theirs
 * @param playedFor the latest turns at which someone or something else acted for them
 */
public record OwnPlay(boolean moved, boolean movedLast, List<Integer> playedFor, List<Attempt> words) {

    public static final OwnPlay NOTHING = new OwnPlay(false, false, List.of(), List.of());

    private static final int MOST_PLAYED_FOR = 100;

    public OwnPlay afterMove(@Nullable WordTry tried, long now) {
        if (tried == null) {
            return movedLast ? this : new OwnPlay(true, true, playedFor, words);
        }
        List<Attempt> next = new ArrayList<>(words);
        int last = next.size() - 1;
        if (last >= 0 && next.get(last).number() == tried.number()) {
            next.set(last, next.get(last).then(tried, now));
        } else {
            next.add(Attempt.startingWith(tried, now));
        }
        return new OwnPlay(true, true, playedFor, List.copyOf(next));
    }

    public OwnPlay afterStandIn(int turn) {
        return new OwnPlay(moved, false, BoundedLists.add(playedFor, turn, MOST_PLAYED_FOR), words);
    }
}
