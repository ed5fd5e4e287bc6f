package dev.recess.games.rps.bots.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** What a forecaster expects of one kind of player before it has met them: three numbers for each feature. */
final class Prior {

    /** The files in {@code rps/}, each fitted to one kind of player. */
    static final List<String> KINDS = List.of("people", "habits", "learners", "schemers");

    /** The feature's weight at the start. */
    final float[] weight = new float[Features.COUNT];

    /** How fast the weight adapts to this player. */
    final float[] learningRate = new float[Features.COUNT];

    /** How much of that adaptation fades with each throw. */
    final float[] decay = new float[Features.COUNT];

    static Prior read(String kind) {
        try (InputStream file = Objects.requireNonNull(Prior.class.getResourceAsStream("/rps/" + kind + ".tsv"))) {
            List<String> lines = new String(file.readAllBytes(), StandardCharsets.US_ASCII)
                    .lines()
                    .toList();
            if (lines.size() != Features.COUNT) {
                throw new IllegalStateException("The prior for " + kind + " was fitted to other clues");
            }
            Prior prior = new Prior();
            for (int feature = 0; feature < Features.COUNT; feature++) {
                String[] numbers = lines.get(feature).split("\t", -1);
                prior.weight[feature] = Float.parseFloat(numbers[0]);
                prior.learningRate[feature] = Float.parseFloat(numbers[1]);
                prior.decay[feature] = Float.parseFloat(numbers[2]);
            }
            return prior;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
