package dev.recess.games.rps.rules;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Past throws, oldest first, in a string that stays short however long a match is.
 *
 * @param packed a hex digit for each throw, two bits for each hand
 */
public record ThrowHistory(String packed) {

    public static final ThrowHistory EMPTY = new ThrowHistory("");

    /** A full history drops its older half at once, so that what was learnt from it is seldom rebuilt. */
    public static final int MOST = 1_024;

    private static final int MISSED = 3;

    public int size() {
        return packed.length();
    }

    public Throw at(int index) {
        int digit = Character.digit(packed.charAt(index), 16);
        return new Throw(hand(digit >> 2), hand(digit & MISSED));
    }

    public @Nullable Throw last() {
        return packed.isEmpty() ? null : at(size() - 1);
    }

    public ThrowHistory plus(Throw next) {
        ThrowHistory kept = size() < MOST ? this : recent(MOST / 2);
        return new ThrowHistory(kept.packed + Character.forDigit(bits(next.first()) << 2 | bits(next.second()), 16));
    }

    public ThrowHistory then(ThrowHistory later) {
        return new ThrowHistory(packed + later.packed);
    }

    public ThrowHistory first(int count) {
        return new ThrowHistory(packed.substring(0, count));
    }

    /** The last throws, or as many as there are. */
    public ThrowHistory recent(int count) {
        return new ThrowHistory(packed.substring(Math.max(0, size() - count)));
    }

    public List<Throw> unpacked() {
        return IntStream.range(0, size()).mapToObj(this::at).toList();
    }

    private static int bits(@Nullable Hand hand) {
        return hand == null ? MISSED : hand.index();
    }

    private static @Nullable Hand hand(int bits) {
        return bits == MISSED ? null : Hand.ALL.get(bits);
    }
}
