package dev.recess.system;

import dev.recess.support.Guest;
import dev.recess.support.Jar;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * {@code progress-cost}: how long the grid of 30 pupils and a year of words takes over REST, against ten lesson reports.
 * Each figure is the median of ten classes, in a JVM of 256 MB. Answers are compressed, as they are for a browser.
 */
public final class ProgressCost {

    private static final int WARM_UPS = 5;
    private static final int REPORTS = 10;

    private ProgressCost() {}

    public static void main(String[] args) throws IOException, SQLException {
        try (Jar server = SmallHeap.jar()) {
            List<Guest> teachers = SchoolData.write(server.folder().resolve("data"), SchoolData.LESSONS_A_YEAR).stream()
                    .map(admission -> new Guest(server.api(), admission))
                    .toList();
            Map<String, Consumer<Guest>> requests = new LinkedHashMap<>();
            requests.put("the grid", teacher -> fetch(teacher, "/progress/grid"));
            requests.put("/progress", teacher -> fetch(teacher, "/progress"));
            requests.put(
                    "ten reports",
                    teacher -> IntStream.range(0, REPORTS)
                            .forEach(back -> fetch(teacher, "/report?lesson=" + (SchoolData.LESSONS_A_YEAR - back))));

            open(server, teachers);
            print("the grid, with no totals yet", times(teachers, requests.get("the grid")));
            requests.forEach((name, request) -> {
                server.stop();
                open(server, teachers);
                print(name + ", just started", times(teachers, request));
                IntStream.range(0, WARM_UPS).forEach(round -> teachers.forEach(request));
                print(name + ", warm", times(teachers, request));
            });
        }
    }

    private static void open(Jar server, List<Guest> teachers) {
        server.start();
        teachers.forEach(Guest::roomView);
    }

    private static void fetch(Guest teacher, String route) {
        int status = teacher.api()
                .get(
                        "/api/rooms/" + teacher.room() + route,
                        "Authorization",
                        "Bearer " + teacher.token(),
                        "Accept-Encoding",
                        "gzip")
                .status();
        if (status != 200) {
            throw new IllegalStateException(route + " answered " + status);
        }
    }

    private static double[] times(List<Guest> teachers, Consumer<Guest> request) {
        return teachers.stream()
                .mapToDouble(teacher -> {
                    long start = System.nanoTime();
                    request.accept(teacher);
                    return (System.nanoTime() - start) / 1e6;
                })
                .toArray();
    }

    private static void print(String name, double[] times) {
        double median = Arrays.stream(times).sorted().toArray()[times.length / 2];
        System.out.printf("%-30s median %6.0f ms   first class %6.0f ms%n", name, median, times[0]);
    }
}
