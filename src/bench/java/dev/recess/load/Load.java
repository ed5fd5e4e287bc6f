package dev.recess.load;

import dev.recess.support.Api;
import dev.recess.support.Jar;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.HdrHistogram.Histogram;

/** Real STOMP clients play real games at a fixed offered rate, and a row is printed for each window of time. */
public final class Load {

    private final LoadOptions options;
    private final int classes;
    private final int rooms;
    private final int rate;
    private final int churn;
    private final int flood;
    private final Duration warmUp;
    private final Duration window;
    private final int windows;

    private Load(LoadOptions options) {
        this.options = options;
        classes = options.number("classes", 0, 0, 1_000);
        rooms = classes > 0 ? classes : options.number("tables", 250, 1, 10_000);
        rate = options.number("rate", 1_000, 1, 100_000);
        churn = options.number("churn", 0, 0, 50);
        flood = options.number("flood", 0, 0, 100_000);
        warmUp = Duration.ofSeconds(options.number("warm-up", 30, 0, 600));
        window = Duration.ofSeconds(options.number("window", 10, 1, 600));
        windows = (int) Math.max(1, options.number("seconds", 30, 1, 3_600) / window.toSeconds());
    }

    public static void main(String[] arguments) {
        if (List.of(arguments).contains("--help")) {
            System.out.println(LoadOptions.USAGE);
            return;
        }
        int status = 0;
        try {
            new Load(LoadOptions.parse(arguments)).run();
        } catch (IllegalArgumentException wrong) {
            System.err.println(wrong.getMessage() + "\n" + LoadOptions.USAGE);
            status = 2;
        } catch (Exception | AssertionError failure) {
            failure.printStackTrace();
            status = 1;
        }
        // The socket client's threads would keep the process alive.
        System.exit(status);
    }

    private void run() throws IOException, InterruptedException {
        String url = options.text("url", null);
        if (url != null && !url.startsWith("http://")) {
            throw new IllegalArgumentException("--url takes the server's own http:// address");
        }
        if (url != null) {
            measure(new Api(url.replaceAll("/+$", "")), null);
            return;
        }
        String[] flags = options.text("jvm", "-Xmx1g").strip().split("\\s+");
        try (Jar server = Jar.with(Jar.UNHURRIED)
                .set("recess.store=" + options.text("store", "sqlite"))
                .flags(flags)
                .unpacked()
                .start()) {
            measure(server.api(), new ProcessStats(server));
        }
    }

    /** @param stats null for a server that is not this benchmark's own process */
    private void measure(Api api, ProcessStats stats) throws IOException, InterruptedException {
        long emptyHeap = stats == null ? 0 : stats.liveHeapBytes();
        try (LoadGenerator generator = new LoadGenerator(List.of(api), rooms, classes > 0)) {
            System.out.printf(
                    "%,d connected players in %,d rooms, %,d moves offered a second%n",
                    generator.players(), rooms, rate);
            System.out.println(
                    "second  moves/s  p50 ms  p99 ms  max ms  CPU us/move  heap MB  threads  files  data MB  trouble");
            generator.play(rate, warmUp);
            generator.churn(churn, warmUp.plus(window.multipliedBy(windows)));
            Thread.sleep(warmUp.toMillis());
            Histogram all = new Histogram(3);
            long heap = 0;
            for (int number = 1; number <= windows; number++) {
                Duration cpu = stats == null ? Duration.ZERO : stats.server().cpuTime();
                Measurements.Window seen = playWindow(generator, number);
                Histogram micros = seen.micros();
                all.add(micros);
                System.out.printf(
                        "%6d %8d %s",
                        number * window.toSeconds(), micros.getTotalCount() / window.toSeconds(), percentiles(micros));
                if (stats != null) {
                    long spent = stats.server().cpuTime().minus(cpu).toNanos() / 1_000;
                    heap = stats.liveHeapBytes();
                    System.out.printf(
                            " %12d %8.1f %8d %6d %8.1f",
                            spent / Math.max(1, micros.getTotalCount()),
                            heap / 1e6,
                            stats.threads(),
                            stats.descriptors(),
                            stats.dataBytes() / 1e6);
                }
                System.out.println("  " + (seen.troubles().isEmpty() ? "none" : seen.troubles()));
            }
            System.out.printf("   all %8d %s%n", all.getTotalCount() / window.toSeconds() / windows, percentiles(all));
            if (stats != null) {
                System.out.printf(
                        "heap for each player %.1f KB, peak resident memory %d MB%n",
                        (heap - emptyHeap) / 1e3 / generator.players(), stats.peakResidentMegabytes());
            }
        }
    }

    /** Play stops between windows, so that measuring the heap delays no move. */
    private Measurements.Window playWindow(LoadGenerator generator, int number) throws InterruptedException {
        Measurements.Window between = generator.takeWindow();
        generator.play(rate, window);
        generator.flood(number == 2 ? flood : 0, window);
        Thread.sleep(window.toMillis() + 200);
        Measurements.Window seen = generator.takeWindow();
        between.troubles().forEach((what, count) -> seen.troubles().merge(what, count, Integer::sum));
        return seen;
    }

    private static String percentiles(Histogram micros) {
        return "%7.1f %7.1f %7.1f"
                .formatted(
                        micros.getValueAtPercentile(50) / 1e3,
                        micros.getValueAtPercentile(99) / 1e3,
                        micros.getMaxValue() / 1e3);
    }
}
