package dev.recess.system;

import dev.recess.RegisteredGames;
import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Jar;
import dev.recess.support.Party;
import dev.recess.support.Stomp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** {@code footprint [SECONDS]}: the peak memory of the container's JVM in 256 MB, while 10 classes of 30 play. Linux only. */
public final class Footprint {

    private static final int CLASSES = 10;
    private static final int PUPILS = 30;
    private static final AtomicLong ACCEPTED = new AtomicLong();

    private Footprint() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int seconds = args.length > 0 ? Integer.parseInt(args[0]) : 120;
        try (Jar server = Container.prepared("-XX:MaxRAM=256m").start()) {
            List<Pupil> pupils = new ArrayList<>();
            for (int number = 0; number < CLASSES; number++) {
                pupils.addAll(lesson(server.api(), Party.GAMES.get(number % Party.GAMES.size())));
            }
            Random random = new Random(1);
            for (int second = 0; second < seconds; second++) {
                if (!pupils.stream().allMatch(pupil -> pupil.socket.isOpen())) {
                    throw new IllegalStateException(
                            "A pupil was dropped:\n" + server.log().replaceAll(".*\\[aot].*\n", ""));
                }
                pupils.forEach(pupil -> pupil.move(random));
                TimeUnit.SECONDS.sleep(1);
            }
            long connected =
                    pupils.stream().filter(pupil -> pupil.socket.isOpen()).count();
            System.out.printf(
                    "%d pupils still connected after %d s and %d moves%n", connected, seconds, ACCEPTED.get());
            String status = Files.readString(Path.of("/proc/" + server.pid() + "/status"));
            System.out.printf(
                    "peak RSS %d MB; now %d MB, of which %d MB is mapped files%n",
                    megabytes(status, "VmHWM"), megabytes(status, "VmRSS"), megabytes(status, "RssFile"));
        }
    }

    private static List<Pupil> lesson(Api api, String game) {
        Pages.loadAll(api);
        Guest teacher = api.createClass();
        teacher.connect().onMessage(view -> {});
        List<Pupil> pupils = new ArrayList<>();
        for (int pupil = 0; pupil < PUPILS; pupil++) {
            pupils.add(new Pupil(api.join(teacher.code())));
        }
        teacher.command("start", "game", game).ok();
        return pupils;
    }

    private static long megabytes(String status, String field) {
        return Long.parseLong(status.split(field + ":\\s*")[1].split(" ")[0]) / 1_024;
    }

    private static final class Pupil {
        final Stomp socket;
        volatile JsonNode table;

        Pupil(Guest guest) {
            socket = guest.connect().onMessage(view -> {
                if (view.has("moves")) {
                    ACCEPTED.addAndGet(
                            table != null
                                            && view.hasNonNull("ack")
                                            && !view.get("ack").equals(table.get("ack"))
                                    ? 1
                                    : 0);
                    table = view;
                }
            });
        }

        void move(Random random) {
            JsonNode view = table;
            if (view == null || view.get("moves").isEmpty()) {
                return;
            }
            ObjectNode move = Guest.moveBody(
                    view, view.get("moves").get(random.nextInt(view.get("moves").size())));
            RegisteredGames.driver(view.get("game").asString()).fillInWrongly(view, move);
            socket.send("/app/tables/" + view.get("id").asString() + "/moves", move);
        }
    }
}
