package dev.recess.games.rps.league;

import java.util.Arrays;

/** The throws of a match so far, as one side sees them. Whatever came before the first reads as rock. */
public final class Sheet {

    private int[] mine = new int[64];
    private int[] theirs = new int[64];
    private int size;
    private int lead;

    /** 1 if the first hand wins, 0 for a tie and -1 if it loses. */
    public static int score(int hand, int other) {
        return Math.floorMod(hand - other + 1, 3) - 1;
    }

    public void add(int own, int other) {
        if (size == mine.length) {
            mine = Arrays.copyOf(mine, size * 2);
            theirs = Arrays.copyOf(theirs, size * 2);
        }
        mine[size] = own;
        theirs[size++] = other;
        lead += score(own, other);
    }

    public int size() {
        return size;
    }

    /** Wins less losses. */
    public int lead() {
        return lead;
    }

    /** The last throw is 1 ago. */
    public int mine(int ago) {
        return ago > size ? 0 : mine[size - ago];
    }

    public int theirs(int ago) {
        return ago > size ? 0 : theirs[size - ago];
    }
}
