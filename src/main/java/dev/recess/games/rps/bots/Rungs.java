package dev.recess.games.rps.bots;

import dev.recess.games.rps.bots.Pattern.Kind;
import dev.recess.games.rps.rules.Hand;
import java.util.Arrays;
import java.util.List;

/** The patterns on each rung of the ladder, easiest first. */
public final class Rungs {

    private static final String[] EVERY_ORDER = {"RPS", "RSP", "PRS", "PSR", "SRP", "SPR"};

    private static final List<List<Pattern>> ALL = List.of(
            rung(Kind.CYCLE, "RP", "RS", "PR", "PS", "SR", "SP"),
            rung(Kind.CYCLE, EVERY_ORDER),
            rung(Kind.CYCLE, "RRP", "RRS", "PPR", "PPS", "SSR", "SSP"),
            rung(Kind.CYCLE, "RPRS", "RSRP", "PRPS", "PSPR", "SRSP", "SPSR"),
            // One idea explains all three answers: copy the player's hand, beat it, or lose to it.
            rung(Kind.LAST_HAND, "RPS", "PSR", "SRP"),
            rung(Kind.LAST_HAND, "RSP", "SPR", "PRS"),
            rung(Kind.OUTCOME, EVERY_ORDER),
            rung(Kind.OUTCOME_STEP, EVERY_ORDER));

    public static final int TOP = ALL.size();

    private Rungs() {}

    /** Rungs count from 1. */
    static List<Pattern> patterns(int rung) {
        return ALL.get(rung - 1);
    }

    private static List<Pattern> rung(Kind kind, String... spellings) {
        return Arrays.stream(spellings)
                .map(letters -> letters.chars()
                        .mapToObj(letter -> Hand.ALL.get("RPS".indexOf(letter)))
                        .toList())
                .map(hands -> new Pattern(kind, hands))
                .toList();
    }
}
