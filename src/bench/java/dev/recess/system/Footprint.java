package dev.recess.system;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Jar;
import dev.recess.support.Party;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code footprint [SECONDS]}: the peak memory of the container's JVM in 256 MB, while 10 classes of 30 play. Linux only. */
public final class Footprint {

    private static final int CLASSES = 10;
    private static final int PUPILS = 30;

    private Footprint() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int seconds = args.length > 0 ? Integer.parseInt(args[0]) : 120;
        try (Jar server = Container.small().start()) {
            List<PacedPupil> pupils = new ArrayList<>();
            for (int number = 0; number < CLASSES; number++) {
                pupils.addAll(lesson(server.api(), Party.GAMES.get(number % Party.GAMES.size())));
            }
            PacedPupil.play(server, pupils, seconds, second -> {});
            System.out.printf(
                    "%d pupils still connected after %d s and %d moves%n",
                    pupils.size(), seconds, PacedPupil.movesOf(pupils));
            String status = Files.readString(Path.of("/proc/" + server.pid() + "/status"));
            System.out.printf(
                    "peak RSS %d MB; now %d MB, of which %d MB is mapped files%n",
                    megabytes(status, "VmHWM"), megabytes(status, "VmRSS"), megabytes(status, "RssFile"));
        }
    }

    private static List<PacedPupil> lesson(Api api, String game) {
        Pages.loadAll(api);
        Guest teacher = api.createClass();
        teacher.connect().onMessage(view -> {});
        List<PacedPupil> pupils = new ArrayList<>();
        for (int pupil = 0; pupil < PUPILS; pupil++) {
            pupils.add(new PacedPupil(api.join(teacher.code())));
        }
        teacher.command("start", "game", game).ok();
        return pupils;
    }

    private static long megabytes(String status, String field) {
        return Long.parseLong(status.split(field + ":\\s*")[1].split(" ")[0]) / 1_024;
    }
}
