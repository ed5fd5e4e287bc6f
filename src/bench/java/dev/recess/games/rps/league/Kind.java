package dev.recess.games.rps.league;

import dev.recess.games.rps.bots.model.PlayerModel;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** A kind of rival. Each seed makes another one of the kind. */
public record Kind(String name, Function<RandomGenerator, Rival> maker) {

    public static final int THROWS = 1_000;

    public static final List<Kind> HABITS = List.of(
            new Kind("random", Habitual::random),
            new Kind("favourite hand", Habitual::favourite),
            new Kind("cycle", Habitual::cycle),
            new Kind("phrases", Habitual::phrases),
            new Kind("avoids repeats", Habitual::avoidsRepeats),
            new Kind("levels its counts", Habitual::leveller),
            new Kind("reflex", Habitual::reflex),
            new Kind("drifting bias", Habitual::drifter),
            new Kind("clockwork", Habitual::clockwork));

    public static final List<Kind> LEARNERS = List.of(
            new Kind("frequency", Learners::frequency),
            new Kind("expects the overdue", Learners::gambler),
            new Kind("Markov", Learners::markov),
            new Kind("counts steps", Learners::steps),
            new Kind("history matcher", Learners::matcher),
            new Kind("committee", Learners::committee));

    public static final List<Kind> SCHEMERS = List.of(
            new Kind("random when losing", Schemers::quitter),
            new Kind("switches strategy", Schemers::switcher),
            new Kind("best of several", Schemers::selector),
            new Kind("second-guesser", Schemers::secondGuesser));

    public static final List<Kind> STRANGERS = List.of(
            new Kind("perceptron", Strangers::perceptron),
            new Kind("fading memory", Strangers::forgetful),
            new Kind("compressor", Strangers::compressor),
            new Kind("reinforcement", Strangers::reinforcer),
            new Kind("regret matching", Strangers::regretter));

    /** These hold the shipped master, so nothing is fitted to them. */
    public static final List<Kind> MIRRORS =
            List.of(new Kind("the master itself", Schemers::twin), new Kind("spy with a copy", Schemers::spy));

    /** Plays one match, and returns the rival's sheet. */
    public Sheet play(PlayerModel mind, long seed) {
        SplittableRandom dice = new SplittableRandom(seed * 31 + name.hashCode());
        Rival rival = maker.apply(dice.split());
        Sheet sheet = new Sheet();
        while (sheet.size() < THROWS) {
            sheet.add(rival.pick(sheet), mind.pick(dice));
            mind.learn(sheet.mine(1), sheet.theirs(1));
        }
        return sheet;
    }
}
