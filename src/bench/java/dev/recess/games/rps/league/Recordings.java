package dev.recess.games.rps.league;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Recorded games, one a line: a person's hands as the letters R, P and S, a tab, and their opponent's. */
public final class Recordings {

    private Recordings() {}

    /** The person's sheet for each game. */
    public static List<Sheet> read(Path file) throws IOException {
        List<Sheet> games = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
            int length = line.indexOf('\t');
            if (!line.matches("[RPS]+\t[RPS]+") || line.length() != 2 * length + 1) {
                throw new IOException("Line " + (games.size() + 1) + " is not two equally long runs of R, P and S");
            }
            Sheet sheet = new Sheet();
            for (int at = 0; at < length; at++) {
                sheet.add("RPS".indexOf(line.charAt(at)), "RPS".indexOf(line.charAt(length + 1 + at)));
            }
            games.add(sheet);
        }
        return games;
    }
}
