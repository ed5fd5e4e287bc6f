package dev.recess.games.rps.bots.model;

import java.util.Arrays;

/** The throws so far. Whatever came before the first one reads as rock. */
final class PastThrows {

    private byte[] throwsSoFar = new byte[32];
    private int size;

    void add(int player, int computer) {
        if (size == throwsSoFar.length) {
            throwsSoFar = Arrays.copyOf(throwsSoFar, size * 2);
        }
        throwsSoFar[size++] = (byte) (player << 2 | computer);
    }

    int size() {
        return size;
    }

    /** The last throw is 1 ago. */
    int player(int ago) {
        return ago > size ? 0 : throwsSoFar[size - ago] >> 2;
    }

    int computer(int ago) {
        return ago > size ? 0 : throwsSoFar[size - ago] & 3;
    }
}
