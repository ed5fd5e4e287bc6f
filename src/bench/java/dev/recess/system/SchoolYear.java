package dev.recess.system;

import dev.recess.load.ProcessStats;
import dev.recess.support.Guest;
import dev.recess.support.Jar;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/**
 * {@code school-year [SECONDS [LESSONS...]]}: ten classes with a past play in the container's JVM in 256 MB, while their
 * teachers read reports and lists. It prints a row for each length of past. Linux only.
 */
public final class SchoolYear {

    private static final String OPERATOR = "operator-token-of-the-benchmark";
    private static final List<Integer> PASTS = List.of(1, SchoolData.LESSONS_A_YEAR, 10 * SchoolData.LESSONS_A_YEAR);

    private final Jar server;
    private final int lessons;
    private final List<Teacher> teachers;
    private final Random random = new Random(1);

    private SchoolYear(Jar server, int lessons) throws IOException, SQLException {
        this.server = server;
        this.lessons = lessons;
        Path data = server.folder().resolve("data");
        FileSystemUtils.deleteRecursively(data);
        teachers = SchoolData.write(data, lessons).stream()
                .map(admission -> new Teacher(new Guest(server.api(), admission)))
                .toList();
    }

    public static void main(String[] args) throws IOException, SQLException, InterruptedException {
        int seconds = args.length > 0 ? Integer.parseInt(args[0]) : 60;
        List<Integer> pasts =
                args.length > 1 ? Stream.of(args).skip(1).map(Integer::valueOf).toList() : PASTS;
        try (Jar server = Container.small().set("recess.operator-token=" + OPERATOR)) {
            System.out.println(
                    "lessons  data MB  open ms  first report ms  forget ms  moves  peak RSS MB  mapped MB  heap MB"
                            + "  rooms MB  of budget  cache MB");
            for (int lessons : pasts) {
                new SchoolYear(server, lessons).measure(seconds);
                server.stop();
            }
        }
    }

    private void measure(int seconds) throws IOException, InterruptedException {
        ProcessStats stats = new ProcessStats(server.start());
        long data = stats.dataBytes();
        Pages.loadAll(server.api());
        double open = medianMillis(teacher -> teacher.guest().roomView());
        double firstReport = medianMillis(teacher -> teacher.report(lessons));
        List<PacedPupil> pupils = new ArrayList<>();
        for (Teacher teacher : teachers) {
            teacher.guest().connect().onMessage(view -> {});
            List<Guest> guests = teacher.admitPupils();
            guests.forEach(guest -> pupils.add(new PacedPupil(guest)));
            teacher.startThreeGames(guests);
        }
        PacedPupil.play(server, pupils, seconds, this::browse);
        double forget = millis(
                () -> teachers.get(0).guest().command("forget", "pupil", "p1").ok());
        String metrics = server.api()
                .get("/actuator/prometheus", "Authorization", "Bearer " + OPERATOR)
                .text();
        System.out.printf(
                "%7d %8.1f %8.1f %16.0f %10.0f %6d %12d %10d %8.1f %9.1f %10.1f %9.1f%n",
                lessons,
                megabytes(data),
                open,
                firstReport,
                forget,
                PacedPupil.movesOf(pupils),
                stats.peakResidentMegabytes(),
                stats.mappedMegabytes(),
                megabytes(stats.liveHeapBytes()),
                gauge(metrics, "recess_memory_open_rooms_bytes"),
                gauge(metrics, "recess_memory_open_rooms_limit_bytes"),
                gauge(metrics, "recess_memory_record_cache_bytes"));
    }

    /** The teachers take turns to open an old report and a list. */
    private void browse(int second) {
        Teacher teacher = teachers.get(second % teachers.size());
        teacher.report(lessons - random.nextInt(Math.min(lessons, SchoolData.LESSONS_A_YEAR)));
        List<String> lists = teacher.listIds();
        teacher.guest()
                .get("/word-lists/" + lists.get(random.nextInt(lists.size())))
                .ok();
    }

    private double medianMillis(Consumer<Teacher> request) {
        double[] times = teachers.stream()
                .mapToDouble(teacher -> millis(() -> request.accept(teacher)))
                .sorted()
                .toArray();
        return times[times.length / 2];
    }

    private static double millis(Runnable request) {
        long start = System.nanoTime();
        request.run();
        return (System.nanoTime() - start) / 1e6;
    }

    private static double gauge(String metrics, String name) {
        String sample = metrics.lines()
                .filter(line -> line.startsWith(name))
                .findFirst()
                .orElseThrow();
        return megabytes(Double.parseDouble(sample.substring(sample.lastIndexOf(' ') + 1)));
    }

    private static double megabytes(double bytes) {
        return bytes / (1 << 20);
    }
}
