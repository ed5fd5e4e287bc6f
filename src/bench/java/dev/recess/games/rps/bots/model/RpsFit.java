package dev.recess.games.rps.bots.model;

import dev.recess.game.Dice;
import dev.recess.games.rps.league.Kind;
import dev.recess.games.rps.league.Recordings;
import dev.recess.games.rps.league.Sheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Fits the master's priors: one to recorded people, and one to each of three groups of the league. */
public final class RpsFit {

    private static final int PASSES_OVER_PEOPLE = 4;
    private static final int MATCHES_FOR_A_GROUP = 1_200;

    private RpsFit() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 2) {
            System.err.println("usage: rps-fit RECORDED_GAMES FOLDER");
            System.exit(2);
        }
        Path folder = Files.createDirectories(Path.of(arguments[1]));
        Files.writeString(folder.resolve("people.tsv"), fitToPeople(Recordings.read(Path.of(arguments[0]))));
        Files.writeString(folder.resolve("habits.tsv"), fitToRivals(Kind.HABITS));
        Files.writeString(folder.resolve("learners.tsv"), fitToRivals(Kind.LEARNERS));
        Files.writeString(folder.resolve("schemers.tsv"), fitToRivals(Kind.SCHEMERS));
    }

    /** People play short matches, so their opening throws count for more. */
    private static String fitToPeople(List<Sheet> games) {
        Fitter fitter = new Fitter(0.01, 0.01, 3);
        Dice dice = new Dice("order");
        List<Sheet> lessons = new ArrayList<>();
        for (int pass = 0; pass < PASSES_OVER_PEOPLE; pass++) {
            lessons.addAll(dice.shuffled(games));
        }
        for (int done = 0; done < lessons.size(); done++) {
            fitter.fit(lessons.get(done), 1 - (double) done / lessons.size());
        }
        return fitter.asText();
    }

    /** Rivals react to the master, so each match is played with the prior as it then stands. */
    private static String fitToRivals(List<Kind> group) {
        Fitter fitter = new Fitter(0.02, 0.003, 1);
        for (int done = 0; done < MATCHES_FOR_A_GROUP; done++) {
            // The league is scored on seeds from 0 up, and so never meets these rivals.
            Sheet match = group.get(done % group.size()).play(new PlayerModel(List.of(fitter.prior)), -1 - done);
            fitter.fit(match, 1 - (double) done / MATCHES_FOR_A_GROUP);
        }
        return fitter.asText();
    }
}
