package dev.recess.games.rps;

import dev.recess.game.EventList;
import dev.recess.games.rps.bots.Ladder;
import dev.recess.games.rps.bots.Pattern;
import dev.recess.games.rps.bots.Rungs;
import dev.recess.games.rps.rules.Hand;
import dev.recess.games.rps.rules.Sealer;
import dev.recess.games.rps.rules.Throw;
import dev.recess.games.rps.rules.ThrowHistory;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one viewer sees of a match.
 *
 * @param seal of the computer's hand in the coming throw
 * @param chosen the viewer's own hand, while the other person is still choosing
 * @param resting the countdown is off after two misses in a row
 * @param habits the viewer's own, once the match is over
 */
public record RpsView(
        @Nullable String seal,
        List<Integer> scores,
        List<Reveal> history,
        int played,
        @Nullable Hand chosen,
        boolean resting,
        @Nullable Climb ladder,
        @Nullable Habits habits) {

    private static final int THROWS_SHOWN = 30;

    static final EventList HISTORY = new EventList("history", "played", THROWS_SHOWN);

    public record Reveal(
            List<@Nullable Hand> hands,
            @Nullable Integer winner,
            @Nullable String seal,
            @Nullable String salt) {}

    /**
     * How far up the ladder the player is.
     *
     * @param streak wins in a row against this pattern, of the {@code goal} that cracks it
     * @param unsolved the pattern in use, once the match is over
     */
    public record Climb(
            int rung,
            int rungs,
            int streak,
            int goal,
            List<Ladder.Cracked> cracked,
            @Nullable Pattern unsolved) {}

    static RpsView of(RpsState match, @Nullable Integer seat) {
        ThrowHistory shown = match.history().recent(THROWS_SHOWN);
        int skipped = match.played() - shown.size();
        return new RpsView(
                reveal(match, match.hidden(), match.played()).seal(),
                match.scores(),
                IntStream.range(0, shown.size())
                        .mapToObj(index -> reveal(match, shown.at(index), skipped + index))
                        .toList(),
                match.played(),
                seat == null || isComputer(match, seat) ? null : match.hidden().hand(seat),
                !match.over() && match.resting(),
                climb(match),
                seat != null && match.over() ? Habits.of(match.history(), seat) : null);
    }

    private static boolean isComputer(RpsState match, int seat) {
        return seat == 1 && match.options().againstComputer();
    }

    private static Reveal reveal(RpsState match, Throw hands, int number) {
        List<@Nullable Hand> both = Arrays.asList(hands.first(), hands.second());
        Hand sealed = hands.second();
        if (sealed == null || !match.options().againstComputer()) {
            return new Reveal(both, hands.winner(), null, null);
        }
        String salt = match.sealer().salt(number);
        return new Reveal(both, hands.winner(), Sealer.seal(sealed, salt), salt);
    }

    private static @Nullable Climb climb(RpsState match) {
        Ladder ladder = match.ladder();
        if (ladder == null) {
            return null;
        }
        return new Climb(
                ladder.rung(),
                Rungs.TOP,
                ladder.streak(match.history()),
                Ladder.streakToCrack(match.options()),
                ladder.cracked(),
                match.over() && ladder.age() > 0 ? ladder.pattern() : null);
    }
}
