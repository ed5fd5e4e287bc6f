package dev.recess.system;

import dev.recess.support.Jar;

/** The jar as the Dockerfile prepares and starts it, but with no container around it. */
final class Container {

    private Container() {}

    static Jar prepared() {
        if (Runtime.version().feature() < 25) {
            throw new IllegalStateException("The container runs on Java 25. Point JAVA_HOME at one.");
        }
        return Jar.with()
                .under("env", "MALLOC_ARENA_MAX=2")
                .flags(optionsFile("jvm.options"))
                .cached();
    }

    /** As with {@code --memory 256m}, though nothing enforces that limit. */
    static Jar small() {
        return prepared().moreFlags(optionsFile("small-heap.options"), "-XX:MaxRAM=256m");
    }

    private static String optionsFile(String name) {
        return "@" + Jar.packaged().toAbsolutePath().getParent().resolveSibling("src/container/" + name);
    }
}
