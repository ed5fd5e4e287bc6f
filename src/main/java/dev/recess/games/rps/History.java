package dev.recess.games.rps;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Past throws, oldest first, in a string that stays short however long a match is.
 *
 * @param packed a hex digit for each throw, two bits for each hand
 */
record History(String packed) {

    static final History EMPTY = new History("");

    /** A full history drops its older half at once, so that what was learnt from it is seldom rebuilt. */
    static final int MOST = 1_024;

    private static final int MISSED = 3;

    int size() {
        return packed.length();
    }

    Throw at(int index) {
        int digit = Character.digit(packed.charAt(index), 16);
        return new Throw(hand(digit >> 2), hand(digit & MISSED));
    }

    @Nullable
    Throw last() {
        return packed.isEmpty() ? null : at(size() - 1);
    }

    History plus(Throw next) {
        History kept = size() < MOST ? this : recent(MOST / 2);
        return new History(kept.packed + Character.forDigit(bits(next.first()) << 2 | bits(next.second()), 16));
    }

    History then(History later) {
        return new History(packed + later.packed);
    }

    History first(int count) {
        return new History(packed.substring(0, count));
    }

    /** The last throws, or as many as there are. */
    History recent(int count) {
        return new History(packed.substring(Math.max(0, size() - count)));
    }

    List<Throw> unpacked() {
        return IntStream.range(0, size()).mapToObj(this::at).toList();
    }

    private static int bits(@Nullable Hand hand) {
        return hand == null ? MISSED : hand.index();
    }

    private static @Nullable Hand hand(int bits) {
        return bits == MISSED ? null : Hand.ALL.get(bits);
    }
}
