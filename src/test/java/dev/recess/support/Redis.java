package dev.recess.support;

import static org.awaitility.Awaitility.await;

import io.lettuce.core.AbstractRedisClient;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.cluster.RedisClusterClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;
import org.springframework.util.function.ThrowingSupplier;

/**
 * Real Redis processes on loopback ports, set up as docs/scaling.md says. {@code -Drecess.redis=PATH} names another
 * server program, such as Valkey's.
 */
public final class Redis implements AutoCloseable {

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final String program =
            System.getProperty("recess.redis", Programs.require("redis-server").toString());
    private final Path folder = io(() -> Files.createTempDirectory("redis-"));
    private final List<Integer> ports;
    private final List<Process> processes = new ArrayList<>();
    private final Thread cleanUp = new Thread(this::discard);

    private Redis(int servers) {
        ports = Stream.generate(Jar::freePort).distinct().limit(servers).toList();
        Runtime.getRuntime().addShutdownHook(cleanUp);
        start();
    }

    public static Redis single() {
        return new Redis(1);
    }

    /** Three masters. */
    public static Redis cluster() {
        Redis redis = new Redis(3);
        redis.cli(
                0,
                Stream.of(Stream.of("--cluster", "create"), redis.addresses(), Stream.of("--cluster-yes"))
                        .flatMap(each -> each)
                        .toArray(String[]::new));
        await("the cluster")
                .atMost(PATIENCE)
                .until(() ->
                        redis.onEach("CLUSTER", "INFO").stream().allMatch(info -> info.contains("cluster_state:ok")));
        return redis;
    }

    /** A new server that replicates this single one. */
    public Redis replica() {
        Redis replica = single();
        onEach("CONFIG", "SET", "repl-diskless-sync-delay", "0");
        replica.onEach("REPLICAOF", "127.0.0.1", String.valueOf(port()));
        return replica;
    }

    /** Waits until a replica has all that was written so far, and has it miss whatever follows. */
    public void cutOff(Redis replica) {
        onEach("SET", "replicated", "yes");
        await("the replica")
                .atMost(PATIENCE)
                .until(() -> replica.lines("GET", "replicated").contains("yes"));
        replica.signal("STOP");
        onEach("CLIENT", "KILL", "TYPE", "replica");
    }

    /** Kills this master and promotes a replica, which takes over its address as it would a virtual IP. */
    public void failOverTo(Redis replica) {
        kill();
        replica.signal("CONT");
        replica.onEach("REPLICAOF", "NO", "ONE");
        replica.onEach("CONFIG", "SET", "port", String.valueOf(port()));
    }

    /** What a node needs to use this, followed by any further settings. */
    public String[] settings(String... more) {
        Stream<String> where = Stream.of(
                "recess.store=redis",
                clustered()
                        ? "spring.data.redis.cluster.nodes=" + addresses().collect(Collectors.joining(","))
                        : "spring.data.redis.url=" + url());
        return Stream.concat(where, Stream.of(more)).toArray(String[]::new);
    }

    public String url() {
        return "redis://127.0.0.1:" + port();
    }

    public int port() {
        return ports.get(0);
    }

    /** The caller shuts it down. */
    public AbstractRedisClient client() {
        return clustered() ? RedisClusterClient.create(uri(port())) : RedisClient.create(uri(port()));
    }

    /** What each server answers to a command. */
    public List<String> onEach(String... command) {
        return IntStream.range(0, ports.size())
                .mapToObj(server -> cli(server, command))
                .toList();
    }

    /** Every line of every server's answer. */
    public List<String> lines(String... command) {
        return onEach(command).stream()
                .flatMap(String::lines)
                .filter(line -> !line.isBlank())
                .toList();
    }

    /** After {@link #kill}, this reads the append-only file again. */
    public void start() {
        ports.forEach(port -> processes.add(io(() -> launch(port))));
        await("Redis")
                .atMost(PATIENCE)
                .ignoreExceptions()
                .until(() -> lines("PING").stream().allMatch("PONG"::equals));
    }

    /** {@code kill -9}. */
    public void kill() {
        processes.forEach(process -> process.destroyForcibly().onExit().join());
        processes.clear();
    }

    /** @param signal {@code STOP}, after which its sockets stay open and nothing answers, or {@code CONT} */
    public void signal(String signal) {
        processes.forEach(process -> Jar.run("sh", "-c", "kill -" + signal + " " + process.pid()));
    }

    public Duration cpuTime() {
        return processes.stream()
                .map(process -> process.info().totalCpuDuration().orElseThrow())
                .reduce(Duration.ZERO, Duration::plus);
    }

    @Override
    public void close() {
        discard();
        Runtime.getRuntime().removeShutdownHook(cleanUp);
    }

    private Process launch(int port) throws Exception {
        Path home = Files.createDirectories(folder.resolve(String.valueOf(port)));
        List<String> command = new ArrayList<>(List.of(program, "--bind", "127.0.0.1", "--port", String.valueOf(port)));
        command.addAll(List.of(
                "--appendonly", "yes", "--appendfsync", "everysec", "--maxmemory-policy", "noeviction", "--save", ""));
        if (clustered()) {
            command.addAll(List.of("--cluster-enabled", "yes", "--cluster-port", String.valueOf(Jar.freePort())));
        }
        return new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("log").toFile())
                .start();
    }

    private String cli(int server, String... command) {
        Stream<String> cli = Stream.of(
                Programs.require("redis-cli").toString(),
                "-h",
                "127.0.0.1",
                "-p",
                ports.get(server).toString());
        return Jar.run(Stream.concat(cli, Stream.of(command)).toArray(String[]::new));
    }

    private boolean clustered() {
        return ports.size() > 1;
    }

    private Stream<String> addresses() {
        return ports.stream().map(port -> "127.0.0.1:" + port);
    }

    private void discard() {
        kill();
        FileSystemUtils.deleteRecursively(folder.toFile());
    }

    private static RedisURI uri(int port) {
        return RedisURI.Builder.redis("127.0.0.1", port)
                .withTimeout(Duration.ofSeconds(2))
                .build();
    }

    private static <T> T io(ThrowingSupplier<T> work) {
        return work.get();
    }
}
