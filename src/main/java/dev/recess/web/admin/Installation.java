package dev.recess.web.admin;

import io.swagger.v3.oas.annotations.media.Schema;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What only start-up knows about this server.
 *
 * @param version null unless it runs from its jar
 * @param store the value of {@code recess.store}
 * @param database null unless the store is a file
 * @param dailyBackups null unless they are turned on
 */
public record Installation(
        @Nullable String version,
        String store,
        @Nullable Database database,
        @Nullable Supplier<DailyBackupStatus> dailyBackups) {

    public record DailyBackupStatus(
            @Schema(description = "The day of the newest one, by UTC. Null if there is none yet.", format = "date")
            @Nullable
            String newest,

            @Schema(description = "Whether the last try failed")
            boolean failing) {}

    @FunctionalInterface
    public interface Database {
        /** Blocks until it has a consistent copy, which is deleted when it is closed. */
        FileChannel openCopy() throws IOException;
    }
}
