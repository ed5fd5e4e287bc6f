package dev.recess.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.springframework.util.FileSystemUtils;
import org.springframework.util.function.ThrowingSupplier;

/**
 * The packaged product as a process of its own, on a loopback port, with its default settings. It runs from a copy in
 * a temporary folder, so it can use nothing of the checkout. Closing it ends the process and deletes the folder.
 */
public final class Jar implements AutoCloseable {

    /** For a server that is started often and never measured. */
    public static final String[] QUICK_START = {"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx512m"};

    /** Lifts the limits on speed, which a program meets and a person does not. */
    public static final String[] UNHURRIED = {
        "recess.limits.actions-per-second=100000",
        "recess.limits.rooms-per-hour=1000000",
        "recess.storage.per-address=100GB"
    };

    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final Path folder = io(() -> Files.createTempDirectory("recess-"));
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final Thread cleanUp = new Thread(this::discard);
    private List<String> flags = List.of(QUICK_START);
    private List<String> wrapper = List.of();
    private Path jar = folder.resolve("recess.jar");
    private volatile Process process;

    private Jar() {
        Runtime.getRuntime().addShutdownHook(cleanUp);
        io(() -> Files.copy(packaged(), jar));
        set("server.address=127.0.0.1", "server.port=" + freePort());
    }

    /** Not started yet: {@code Jar.with("recess.store=memory").flags("-Xmx1g").start()}. */
    public static Jar with(String... settings) {
        if (!Files.exists(packaged())) {
            throw new IllegalStateException(packaged() + " is missing. Build it with ./mvnw -DskipTests package");
        }
        return new Jar().set(settings);
    }

    public static Path packaged() {
        return Path.of(System.getProperty("recess.jar", "target/recess.jar"));
    }

    public static int freePort() {
        return io(() -> {
            try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            }
        });
    }

    /** Settings such as {@code recess.store=memory}, for the next start. */
    public Jar set(String... given) {
        Arrays.stream(given).map(setting -> setting.split("=", 2)).forEach(pair -> settings.put(pair[0], pair[1]));
        return this;
    }

    /** JVM flags, in place of {@link #QUICK_START}. */
    public Jar flags(String... given) {
        flags = List.of(given);
        return this;
    }

    /** JVM flags after the present ones. */
    public Jar moreFlags(String... given) {
        flags = plus(flags, given);
        return this;
    }

    /** A command such as {@code nice} or {@code prlimit} that goes before {@code java} and becomes it. */
    public Jar under(String... command) {
        wrapper = List.of(command);
        return this;
    }

    /** Unpacks the copy as the Dockerfile does. That starts sooner, and lets the JVM cache its classes. */
    public Jar unpacked() {
        Path app = folder.resolve("app");
        run(java(), "-Djarmode=tools", "-jar", jar.toString(), "extract", "--destination", app.toString());
        jar = app.resolve(jar.getFileName());
        return this;
    }

    /**
     * Unpacks the copy and trains the JVM's cache of classes under the present flags, as the Dockerfile does. That
     * takes as long as three starts, and more than halves each later one.
     */
    public Jar cached() {
        boolean aheadOfTime = run(java(), "-XX:+PrintFlagsFinal", "-version").contains("AOTCacheOutput");
        Path cache = folder.resolve("recess.cache");
        List<String> usual = flags;
        String record = (aheadOfTime ? "-XX:AOTCacheOutput=" : "-XX:ArchiveClassesAtExit=") + cache;
        flags = plus(usual, record, "-Dspring.context.exit=onRefresh");
        if (unpacked().launch().exitStatus() != 0) {
            throw new IllegalStateException("The training run failed:\n" + log());
        }
        flags = plus(usual, (aheadOfTime ? "-XX:AOTCache=" : "-XX:SharedArchiveFile=") + cache);
        FileSystemUtils.deleteRecursively(folder.resolve("data").toFile());
        return this;
    }

    /** Starts, or after {@link #kill} or {@link #stop} starts again on the same port and data, and waits for health. */
    public Jar start() {
        launch();
        try {
            Awaitility.await("health")
                    .atMost(PATIENCE)
                    .pollInterval(Duration.ofMillis(50))
                    .until(() -> !process.isAlive() || healthy());
            if (!process.isAlive()) {
                throw new IllegalStateException("The server did not start:\n" + log());
            }
            return this;
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    /** Starts without waiting, for a server that is expected to end by itself. */
    public Jar launch() {
        List<String> command = commandLine();
        settings.forEach((name, value) -> command.add("--" + name + "=" + value));
        process = io(() -> new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        folder.resolve("server.log").toFile()))
                .start());
        return this;
    }

    /** Runs one of the jar's commands in the server's folder, and gives what it printed, whatever its exit status. */
    public String command(String... arguments) {
        return io(() -> {
            Process command = new ProcessBuilder(plus(commandLine(), arguments))
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            return new String(command.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        });
    }

    public int port() {
        return Integer.parseInt(settings.get("server.port"));
    }

    /** The home page's address, without a trailing slash. */
    public String url() {
        return "http://127.0.0.1:" + port();
    }

    public Api api() {
        return new Api(url());
    }

    /** The working directory. Unless a setting says otherwise, the data is in {@code data} there. */
    public Path folder() {
        return folder;
    }

    public long pid() {
        return process.pid();
    }

    public Duration cpuTime() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** All that it has printed, over every start. */
    public String log() {
        return new String(io(() -> Files.readAllBytes(folder.resolve("server.log"))), StandardCharsets.UTF_8);
    }

    /** {@code kill -9}. */
    public void kill() {
        process.destroyForcibly();
        exitStatus();
    }

    /** SIGTERM, as {@code docker stop} sends. */
    public void stop() {
        process.destroy();
        exitStatus();
    }

    /** SIGSTOP: its sockets stay open and nothing answers. */
    public void freeze() {
        run("sh", "-c", "kill -STOP " + pid());
    }

    public void thaw() {
        run("sh", "-c", "kill -CONT " + pid());
    }

    /** Waits for the process to end. */
    public int exitStatus() {
        return process.onExit()
                .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join()
                .exitValue();
    }

    @Override
    public void close() {
        discard();
        Runtime.getRuntime().removeShutdownHook(cleanUp);
    }

    /** Runs a short command to its end, and gives what it printed. */
    public static String run(String... command) {
        return io(() -> {
            Process helper =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(helper.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (helper.waitFor() != 0) {
                throw new IOException(String.join(" ", command) + " failed:\n" + output);
            }
            return output;
        });
    }

    private List<String> commandLine() {
        List<String> command = new ArrayList<>(wrapper);
        // A killed server leaves SQLite's native library in the temporary folder.
        command.addAll(List.of(java(), "-Djava.io.tmpdir=" + folder));
        command.addAll(flags);
        command.addAll(List.of("-jar", jar.toString()));
        return command;
    }

    private boolean healthy() {
        try {
            return api().get(settings.getOrDefault("server.servlet.context-path", "") + "/actuator/health")
                            .status()
                    == 200;
        } catch (UncheckedIOException notListening) {
            return false;
        }
    }

    private void discard() {
        if (process != null) {
            kill();
        }
        FileSystemUtils.deleteRecursively(folder.toFile());
    }

    /** The JVM of the caller, unless {@code -Drecess.java.home} names another. */
    private static String java() {
        return Path.of(System.getProperty("recess.java.home", System.getProperty("java.home")), "bin", "java")
                .toString();
    }

    private static List<String> plus(List<String> list, String... more) {
        return Stream.concat(list.stream(), Arrays.stream(more)).toList();
    }

    private static <T> T io(ThrowingSupplier<T> work) {
        return work.get();
    }
}
