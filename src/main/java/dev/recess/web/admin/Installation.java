package dev.recess.web.admin;

import java.io.IOException;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;

/**
 * What only start-up knows about this server.
 *
 * @param version null unless it runs from its jar
 * @param store the value of {@code recess.store}
 * @param database null unless the store is a file
 */
public record Installation(
        @Nullable String version, String store, @Nullable Database database) {

    @FunctionalInterface
    public interface Database {
        /** Blocks until it has a consistent copy, which is deleted when it is closed. */
        FileChannel openCopy() throws IOException;
    }
}
