package dev.recess.games.rps.league;

import dev.recess.games.rps.bots.model.PlayerModel;
import dev.recess.games.rps.league.Guesses.Guess;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Rivals that change their strategy, or reckon with the other side's. */
final class Schemers {

    private Schemers() {}

    /** A learner that plays at random while it is doing badly. */
    static Rival quitter(RandomGenerator dice) {
        Rival learner = Learners.any(dice);
        double kept = dice.nextBoolean() ? 1 : dice.nextDouble(0.9, 0.99);
        double limit = kept == 1 ? dice.nextInt(10, 60) : dice.nextInt(2, 6);
        double[] form = {0};
        return sheet -> {
            form[0] = form[0] * kept + Sheet.score(sheet.mine(1), sheet.theirs(1));
            int hand = learner.pick(sheet);
            return form[0] < -limit ? dice.nextInt(3) : hand;
        };
    }

    /** Takes turns with several strategies. */
    static Rival switcher(RandomGenerator dice) {
        List<Rival> strategies = strategies(dice);
        int stays = dice.nextInt(10, 200);
        return sheet -> picks(strategies, sheet)[sheet.size() / stays % strategies.size()];
    }

    /** Follows whichever of several strategies would have done best lately. */
    static Rival selector(RandomGenerator dice) {
        return bestOf(strategies(dice), 1, dice);
    }

    /** Guesses both sides' hands in many ways, and tries each guess one and two steps further ahead. */
    static Rival secondGuesser(RandomGenerator dice) {
        List<Rival> strategies = new ArrayList<>();
        int most = dice.nextInt(4, 25);
        int depth = dice.nextInt(3);
        for (boolean mirrored : List.of(false, true)) {
            for (Lens lens : Lens.values()) {
                strategies.add(likeliest(Guesses.longestMatch(lens, most, false), mirrored, dice));
            }
            strategies.add(likeliest(Guesses.counts(Lens.THEIRS, depth, 1), mirrored, dice));
            strategies.add(likeliest(Guesses.window(dice.nextInt(1, 20)), mirrored, dice));
        }
        return bestOf(strategies, 3, dice);
    }

    /** The master itself. */
    static Rival twin(RandomGenerator dice) {
        PlayerModel mind = new PlayerModel();
        return sheet -> {
            if (sheet.size() > 0) {
                mind.learn(sheet.theirs(1), sheet.mine(1));
            }
            return mind.pick(dice);
        };
    }

    /** Runs a copy of the master on the same throws, and beats what that copy picks. */
    static Rival spy(RandomGenerator dice) {
        PlayerModel copy = new PlayerModel();
        return sheet -> {
            if (sheet.size() > 0) {
                copy.learn(sheet.mine(1), sheet.theirs(1));
            }
            return (copy.pick(dice) + 1) % 3;
        };
    }

    private static List<Rival> strategies(RandomGenerator dice) {
        List<Rival> strategies = new ArrayList<>();
        for (int left = dice.nextInt(2, 8); left > 0; left--) {
            strategies.add(
                    switch (dice.nextInt(8)) {
                        case 0 -> Habitual.reflex(dice);
                        case 1 -> Habitual.cycle(dice);
                        case 2 -> Habitual.random(dice);
                        default -> Learners.any(dice);
                    });
        }
        return strategies;
    }

    private static Rival likeliest(Guess guess, boolean mirrored, RandomGenerator dice) {
        Sheet mirror = new Sheet();
        return sheet -> {
            if (sheet.size() > 0) {
                mirror.add(sheet.theirs(1), sheet.mine(1));
            }
            return Guesses.highest(guess.weights(mirrored ? mirror : sheet), dice);
        };
    }

    private static Rival bestOf(List<Rival> strategies, int steps, RandomGenerator dice) {
        double kept = dice.nextInt(3) == 0 ? 1 : dice.nextDouble(0.85, 1);
        double[] scores = new double[strategies.size() * steps];
        int[] offered = new int[scores.length];
        return sheet -> {
            int[] picks = picks(strategies, sheet);
            for (int each = 0; each < scores.length; each++) {
                scores[each] = scores[each] * kept + Sheet.score(offered[each], sheet.theirs(1));
                offered[each] = (picks[each / steps] + each % steps) % 3;
            }
            return offered[Guesses.highest(scores, dice)];
        };
    }

    private static int[] picks(List<Rival> strategies, Sheet sheet) {
        return strategies.stream().mapToInt(each -> each.pick(sheet)).toArray();
    }
}
