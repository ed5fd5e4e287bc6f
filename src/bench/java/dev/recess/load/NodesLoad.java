package dev.recess.load;

import dev.recess.support.Api;
import dev.recess.support.Jar;
import dev.recess.support.Redis;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/** What a move costs three nodes and their Redis, as the players of a table are spread over more of the nodes. */
public final class NodesLoad {

    private static final int TABLES = 40;
    private static final int RATE = 200;
    private static final Duration WARM_UP = Duration.ofSeconds(100);
    private static final Duration WINDOW = Duration.ofSeconds(15);

    private final Redis redis;
    private final List<Jar> nodes;

    private NodesLoad(Redis redis, List<Jar> nodes) {
        this.redis = redis;
        this.nodes = nodes;
    }

    /** The arguments are the nodes' JVM flags. */
    public static void main(String[] flags) throws InterruptedException {
        try (Redis redis = Redis.single()) {
            List<Jar> nodes = Stream.generate(() -> Jar.with(Jar.UNHURRIED)
                            .set(redis.settings())
                            .flags(flags)
                            .unpacked())
                    .limit(3)
                    .toList();
            nodes.parallelStream().forEach(Jar::start);
            new NodesLoad(redis, nodes).run();
        }
        // The socket client's thread would keep the process alive.
        System.exit(0);
    }

    private void run() throws InterruptedException {
        LoadGenerator everywhere = generator(0, 1, 2);
        everywhere.play(RATE, WARM_UP);
        Thread.sleep(WARM_UP.toMillis());
        System.out.println(
                "players on        moves/s  p99 ms  CPU us/move: nodes 1, 2, 3, Redis  Redis commands/move  trouble");
        measure("nodes 1, 2, 3", everywhere);
        measure("nodes 1, 2", generator(0, 1));
        measure("node 1", generator(0));
        measure("node 1; 2; 3", generator(0), generator(1), generator(2));
        System.out.println("In the last row each node has rooms of its own, and its CPU is divided by its own moves.");
    }

    private LoadGenerator generator(int... on) {
        List<Api> apis = new ArrayList<>();
        for (int node : on) {
            apis.add(nodes.get(node).api());
        }
        return new LoadGenerator(apis, TABLES, false);
    }

    private void measure(String name, LoadGenerator... generators) throws InterruptedException {
        play(generators, WINDOW.dividedBy(2));
        List<Duration> before = cpu();
        long commands = commands();
        Measurements.Window seen = play(generators, WINDOW);
        List<Duration> after = cpu();
        long moves = seen.micros().getTotalCount();
        List<Long> costs = new ArrayList<>();
        for (int process = 0; process < after.size(); process++) {
            long own = process < nodes.size() ? moves / generators.length : moves;
            costs.add(after.get(process).minus(before.get(process)).toNanos() / 1_000 / own);
        }
        System.out.printf(
                "%-16s %8d %7.1f  %33s %20.1f  %s%n",
                name,
                moves / WINDOW.toSeconds(),
                seen.micros().getValueAtPercentile(99) / 1e3,
                costs.stream().map("%6d"::formatted).collect(Collectors.joining()),
                (double) (commands() - commands) / moves,
                seen.troubles().isEmpty() ? "none" : seen.troubles());
        Stream.of(generators).forEach(LoadGenerator::leave);
    }

    private static Measurements.Window play(LoadGenerator[] generators, Duration time) throws InterruptedException {
        Stream.of(generators).forEach(LoadGenerator::takeWindow);
        Stream.of(generators).forEach(generator -> generator.play(RATE, time));
        Thread.sleep(time.toMillis() + 200);
        Measurements.Window all = new Measurements.Window(new Histogram(3), new TreeMap<>());
        Stream.of(generators).map(LoadGenerator::takeWindow).forEach(all::add);
        return all;
    }

    private List<Duration> cpu() {
        return Stream.concat(nodes.stream().map(Jar::cpuTime), Stream.of(redis.cpuTime()))
                .toList();
    }

    /** Those that a script calls count too. */
    private long commands() {
        return redis.lines("INFO", "stats").stream()
                .filter(line -> line.startsWith("total_commands_processed:"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }
}
