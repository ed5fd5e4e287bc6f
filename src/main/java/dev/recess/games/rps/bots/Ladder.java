package dev.recess.games.rps.bots;

import dev.recess.game.Dice;
import dev.recess.games.rps.rules.Hand;
import dev.recess.games.rps.rules.Outcome;
import dev.recess.games.rps.rules.RpsOptions;
import dev.recess.games.rps.rules.ThrowHistory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@code pattern} opponent: it keeps to one pattern until the player has cracked it, then takes a harder one.
 *
 * @param age how many throws the pattern has made
 * @param cracked the last few patterns that were cracked in this match, oldest first
 */
public record Ladder(int rung, Pattern pattern, int age, List<Cracked> cracked) {

    private static final int REMEMBERED = 4;

    /** Six wins in seven throws is no luck either, and forgives one slip of the finger. */
    private static final int NEARLY_ALL_OF = 7;

    /**
     * A pattern that the player has cracked.
     *
     * @param after how many throws the match had had by then
     */
    public record Cracked(int rung, Pattern pattern, int after) {}

    /**
     * The pattern as far as the computer has shown it.
     *
     * @param hands null where the player has not seen that part yet
     * @param next which of the hands applies to this throw, if any
     */
    public record Hint(
            Pattern.Kind kind,
            List<@Nullable Hand> hands,
            @Nullable Integer next) {}

    public static Ladder from(int rung, Dice dice) {
        return new Ladder(rung, dice.pick(Rungs.patterns(rung)), 0, List.of());
    }

    /** Five wins in a row crack a pattern. A shorter match asks for fewer, or nobody could ever climb in it. */
    public static int streakToCrack(RpsOptions options) {
        return Math.max(3, Math.min(5, options.wins()));
    }

    public Hand pick(ThrowHistory history, Dice dice) {
        return pattern.pick(age, history.last(), dice);
    }

    /** Moves on by the last throw of the history, which is the match's throw number {@code played}. */
    public Ladder after(ThrowHistory history, int played, RpsOptions options, Dice dice) {
        Ladder older = new Ladder(rung, pattern, age + 1, cracked);
        boolean figuredOut = older.streak(history) >= streakToCrack(options)
                || Collections.frequency(older.lastOutcomes(history), Outcome.WIN) >= NEARLY_ALL_OF - 1;
        return figuredOut ? climb(played, dice) : older;
    }

    /** The player's wins in a row against this pattern. */
    public int streak(ThrowHistory history) {
        List<Outcome> outcomes = lastOutcomes(history);
        return outcomes.size() - 1 - Math.max(outcomes.lastIndexOf(Outcome.TIE), outcomes.lastIndexOf(Outcome.LOSS));
    }

    /** Shows only the parts of the pattern that the player has already seen. */
    public Hint hint(ThrowHistory history) {
        List<@Nullable Hand> seen =
                new ArrayList<>(Collections.nCopies(pattern.hands().size(), null));
        for (int ago = 1; ago <= Math.min(age, history.size()); ago++) {
            int before = history.size() - ago - 1;
            Integer part = pattern.part(age - ago, before < 0 ? null : history.at(before));
            if (part != null) {
                seen.set(part, pattern.hands().get(part));
            }
        }
        return new Hint(pattern.kind(), seen, pattern.part(age, history.last()));
    }

    private List<Outcome> lastOutcomes(ThrowHistory history) {
        return history.recent(Math.min(age, NEARLY_ALL_OF)).unpacked().stream()
                .map(each -> each.outcome(0))
                .toList();
    }

    private Ladder climb(int played, Dice dice) {
        int next = Math.min(rung + 1, Rungs.TOP);
        List<Pattern> others = Rungs.patterns(next).stream()
                .filter(other -> !other.equals(pattern))
                .toList();
        List<Cracked> kept = new ArrayList<>(cracked.subList(cracked.size() < REMEMBERED ? 0 : 1, cracked.size()));
        kept.add(new Cracked(rung, pattern, played));
        return new Ladder(next, dice.pick(others), 0, List.copyOf(kept));
    }
}
