package dev.recess.games.rps.league;

import java.util.random.RandomGenerator;

/** Whose hands a rival looks at. */
enum Lens {
    MINE,
    THEIRS,
    BOTH;

    static Lens any(RandomGenerator dice) {
        return dice.nextInt(5) == 0 ? MINE : dice.nextBoolean() ? THEIRS : BOTH;
    }

    int symbol(Sheet sheet, int ago) {
        return switch (this) {
            case MINE -> sheet.mine(ago);
            case THEIRS -> sheet.theirs(ago);
            case BOTH -> sheet.mine(ago) * 3 + sheet.theirs(ago);
        };
    }

    /** One number for a run of throws, the latest of which was {@code ago}. */
    int key(Sheet sheet, int ago, int depth) {
        int key = 0;
        for (int back = 0; back < depth; back++) {
            key = key * 9 + symbol(sheet, ago + back);
        }
        return key;
    }
}
