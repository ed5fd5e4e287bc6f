package dev.recess.load;

import dev.recess.support.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What a server process is using, read from Linux's {@code /proc} and with the JDK's {@code jcmd}. */
public record ProcessStats(Jar server) {

    /** Forces a full collection, which stops the server for a moment. */
    public long liveHeapBytes() {
        String java = System.getProperty("recess.java.home", System.getProperty("java.home"));
        String histogram =
                Jar.run(Path.of(java, "bin", "jcmd").toString(), String.valueOf(server.pid()), "GC.class_histogram");
        // The serial collector leaves gaps between live objects, and fills them with arrays of this type.
        return bytesOf(histogram, "Total") - bytesOf(histogram, "FillerElement");
    }

    private static long bytesOf(String histogram, String name) {
        return histogram
                .lines()
                .filter(line -> line.contains(name))
                .mapToLong(line -> Long.parseLong(line.strip().split("\\s+")[2]))
                .sum();
    }

    public long peakResidentMegabytes() throws IOException {
        return status("VmHWM") / 1_024;
    }

    /** The part of resident memory that is mapped files, which the kernel can take back. */
    public long mappedMegabytes() throws IOException {
        return status("RssFile") / 1_024;
    }

    long threads() throws IOException {
        return status("Threads");
    }

    long descriptors() throws IOException {
        try (Stream<Path> open = Files.list(Path.of("/proc/" + server.pid(), "fd"))) {
            return open.count();
        }
    }

    public long dataBytes() {
        return Stream.of("recess.db", "recess.db-wal")
                .mapToLong(name ->
                        server.folder().resolve("data").resolve(name).toFile().length())
                .sum();
    }

    private long status(String field) throws IOException {
        return Files.readAllLines(Path.of("/proc/" + server.pid(), "status")).stream()
                .filter(line -> line.startsWith(field + ":"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }
}
