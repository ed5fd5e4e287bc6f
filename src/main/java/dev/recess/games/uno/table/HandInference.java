package dev.recess.games.uno.table;

import java.util.Arrays;
import java.util.List;

/**
 * What the whole table can tell about one hand: whoever draws shows that none of their cards fitted. Each entry is the
 * set of kinds that one card of the hand cannot be. The oldest card, of which most is known, comes first.
 */
public final class HandInference {

    private static final long[] NOTHING = {};

    private long[] ruledOut = NOTHING;

    HandInference() {}

    public HandInference(List<Long> saved) {
        ruledOut = new long[saved.size()];
        Arrays.setAll(ruledOut, saved::get);
    }

    void holdsNone(long kinds, int handSize) {
        ruledOut = Arrays.copyOf(ruledOut, handSize);
        for (int card = 0; card < handSize; card++) {
            ruledOut[card] |= kinds;
        }
    }

    /** Nobody saw which card of the hand it was, so this forgets the most that it could have been. */
    void played(Card card, int cardsLeft) {
        for (int entry = 0; entry < ruledOut.length; entry++) {
            if (!card.among(ruledOut[entry])) {
                long[] rest = Arrays.copyOf(ruledOut, ruledOut.length - 1);
                System.arraycopy(ruledOut, entry + 1, rest, entry, rest.length - entry);
                ruledOut = rest;
                return;
            }
        }
        if (ruledOut.length > cardsLeft) {
            // They drew by choice, so the inference was false.
            ruledOut = NOTHING;
        }
    }

    /** The kinds that the hand's n-th oldest card may be. */
    public long possible(int card) {
        return card < ruledOut.length ? ~ruledOut[card] : ~Kinds.NONE;
    }

    /** How many cards of the hand are known to be none of those kinds. */
    public int countWithout(long kinds) {
        int count = 0;
        while (count < ruledOut.length && (ruledOut[count] & kinds) == kinds) {
            count++;
        }
        return count;
    }

    List<Long> saved() {
        return ruledOut.length == 0
                ? List.of()
                : Arrays.stream(ruledOut).boxed().toList();
    }
}
