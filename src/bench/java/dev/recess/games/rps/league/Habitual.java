package dev.recess.games.rps.league;

import java.util.HashMap;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Rivals that follow a rule and learn nothing. The dice draw each one's details. */
final class Habitual {

    private Habitual() {}

    static Rival random(RandomGenerator dice) {
        return sheet -> dice.nextInt(3);
    }

    static Rival favourite(RandomGenerator dice) {
        int hand = dice.nextInt(3);
        return sloppy(sheet -> hand, dice.nextInt(3) == 0 ? 0 : dice.nextDouble(0.4, 0.85), dice);
    }

    static Rival cycle(RandomGenerator dice) {
        int[] hands =
                dice.ints(dice.nextInt(2, dice.nextBoolean() ? 7 : 100), 0, 3).toArray();
        return sloppy(sheet -> hands[sheet.size() % hands.length], dice.nextInt(3) == 0 ? 0.3 : 0, dice);
    }

    /** Strings together short runs of hands from a small vocabulary, as the letters of a text would. */
    static Rival phrases(RandomGenerator dice) {
        int[][] words = new int[dice.nextInt(10, 150)][];
        for (int word = 0; word < words.length; word++) {
            words[word] = dice.ints(dice.nextInt(2, 9), 0, 3).toArray();
        }
        int[] place = {0, 0};
        return sheet -> {
            if (place[1] == words[place[0]].length) {
                place[0] = dice.nextInt(dice.nextInt(words.length) + 1);
                place[1] = 0;
            }
            return words[place[0]][place[1]++];
        };
    }

    static Rival avoidsRepeats(RandomGenerator dice) {
        return sloppy(
                sheet -> (sheet.mine(1) + dice.nextInt(1, 3)) % 3, dice.nextBoolean() ? 0 : dice.nextDouble(0.6), dice);
    }

    /** Keeps its counts level: of hands, or of what follows each short run of its own. */
    static Rival leveller(RandomGenerator dice) {
        int depth = dice.nextInt(3) > 0 ? 0 : dice.nextInt(1, 5);
        Map<Integer, double[]> debts = new HashMap<>();
        Rival strict = sheet -> {
            if (sheet.size() > 0) {
                debts.computeIfAbsent(Lens.MINE.key(sheet, 2, depth), key -> new double[3])[sheet.mine(1)]--;
            }
            return Guesses.highest(debts.getOrDefault(Lens.MINE.key(sheet, 1, depth), new double[3]), dice);
        };
        return sloppy(strict, dice.nextDouble(0.6), dice);
    }

    /** A fixed answer to the last throw or two. */
    static Rival reflex(RandomGenerator dice) {
        int[] answers = dice.ints(81, 0, 3).toArray();
        Lens lens = Lens.any(dice);
        int depth = dice.nextInt(1, 3);
        Rival rule = switch (dice.nextInt(4)) {
            case 0 -> sheet -> (sheet.theirs(depth) + answers[0]) % 3;
            case 1 -> sheet -> (sheet.mine(1) + answers[Sheet.score(sheet.mine(1), sheet.theirs(1)) + 1]) % 3;
            case 2 -> sheet -> (sheet.mine(1) + answers[0]) % 3;
            default -> sheet -> answers[lens.key(sheet, 1, depth)];
        };
        return sloppy(rule, dice.nextBoolean() ? 0 : dice.nextDouble(0.8), dice);
    }

    /** Leans towards a sum of the last hands and an offset, which slips now and then. */
    static Rival drifter(RandomGenerator dice) {
        int ofMine = dice.nextInt(2);
        int ofTheirs = dice.nextInt(2);
        int stays = dice.nextInt(15, 250);
        int[] offset = {dice.nextInt(3)};
        Rival rule = sheet -> {
            offset[0] += dice.nextInt(stays) == 0 ? 1 : 0;
            return (ofMine * sheet.mine(1) + ofTheirs * sheet.theirs(1) + offset[0]) % 3;
        };
        return sloppy(rule, dice.nextDouble(0.3, 0.8), dice);
    }

    /** Random on one beat, and on the others a step from its last hand that depends on the throw's number. */
    static Rival clockwork(RandomGenerator dice) {
        int beats = dice.nextInt(2, 4);
        int stride = dice.nextInt(3);
        int offset = dice.nextInt(3);
        return sheet ->
                sheet.size() % beats == 0 ? dice.nextInt(3) : (sheet.mine(1) + stride * sheet.size() + offset) % 3;
    }

    /** The same rival, but for a share of its throws, which are random. */
    static Rival sloppy(Rival rival, double share, RandomGenerator dice) {
        return sheet -> {
            int hand = rival.pick(sheet);
            return dice.nextDouble() < share ? dice.nextInt(3) : hand;
        };
    }
}
