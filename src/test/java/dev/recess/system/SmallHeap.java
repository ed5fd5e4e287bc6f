package dev.recess.system;

import dev.recess.support.Jar;
import java.nio.file.Path;

/** The jar with the container's flags, as in a container of 256 MB. It ends at its first lack of heap. */
final class SmallHeap {

    private SmallHeap() {}

    /** Not started yet. A JVM older than the container's skips the flags that it does not know, and needs more heap. */
    static Jar jar() {
        return jar(256);
    }

    static Jar jar(int containerMegabytes) {
        return Jar.with()
                .flags(
                        "-XX:+IgnoreUnrecognizedVMOptions",
                        "@" + Path.of("src/container/jvm.options").toAbsolutePath(),
                        "-XX:MaxRAM=" + containerMegabytes + "m",
                        "-XX:TieredStopAtLevel=1");
    }
}
