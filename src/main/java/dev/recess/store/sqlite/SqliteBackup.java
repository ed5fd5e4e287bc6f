package dev.recess.store.sqlite;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Objects;
import java.util.function.LongSupplier;

/**
 * Makes consistent copies of the live database, one at a time. {@code VACUUM INTO} reads one snapshot on a connection of
 * its own, so no move waits for it, and unlike SQLite's backup API it does not start again at every write. Each method
 * blocks for as long as the copy takes.
 */
public final class SqliteBackup {

    private static final String UNFINISHED = "unfinished-backup";
    /** Left free for the write-ahead log, which grows while a copy is made. */
    private static final long SPARE_BYTES = 64 << 20;

    private final SqliteFile file;
    private final Path directory;
    private final LongSupplier storedBytes;

    SqliteBackup(SqliteFile file, Path directory, LongSupplier storedBytes) throws IOException {
        this.file = file;
        this.directory = directory;
        this.storedBytes = storedBytes;
        discardUnfinished(directory);
    }

    /** Deletes what a server that died in the middle of a copy has left in a folder. */
    static void discardUnfinished(Path folder) throws IOException {
        Files.deleteIfExists(folder.resolve(UNFINISHED));
        Files.deleteIfExists(folder.resolve(UNFINISHED + "-journal"));
    }

    /** The target appears only once it is whole. */
    public synchronized void copyTo(Path target) throws IOException {
        Path folder = Objects.requireNonNull(target.toAbsolutePath().getParent());
        try {
            Files.move(copyInto(folder), target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            discardUnfinished(folder);
        }
    }

    /** A copy to read once. It has no name, and its space on the data folder's disk is freed when it is closed. */
    public synchronized FileChannel openCopy() throws IOException {
        try {
            return FileChannel.open(copyInto(directory), StandardOpenOption.READ);
        } finally {
            discardUnfinished(directory);
        }
    }

    private Path copyInto(Path folder) throws IOException {
        discardUnfinished(folder);
        // A copy that filled the database's own disk would stop every game.
        if (Files.getFileStore(folder).getUsableSpace() < storedBytes.getAsLong() + SPARE_BYTES) {
            throw new IOException("There is too little free space for a backup in " + folder);
        }
        Path copy = folder.resolve(UNFINISHED).toAbsolutePath();
        try (Connection connection = file.connect();
                PreparedStatement vacuum = connection.prepareStatement("VACUUM INTO ?")) {
            vacuum.setString(1, copy.toString());
            vacuum.execute();
            return copy;
        } catch (SQLException failure) {
            throw new IOException("SQLite could not write a backup in " + folder, failure);
        }
    }
}
