package dev.recess.store.sqlite;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import org.flywaydb.core.Flyway;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** The database file: locked for this process alone, and migrated to the current schema. */
final class SqliteFile implements AutoCloseable {

    private static final int BUSY_MILLIS = 2_000;

    private final FileChannel lock;
    private final SQLiteDataSource source;

    SqliteFile(Path directory, boolean syncToDisk) throws IOException {
        Files.createDirectories(directory);
        // A separate lock file leaves the database open to backup tools. The lock ends with the process.
        lock = FileChannel.open(directory.resolve("recess.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (!tryLock()) {
                throw new IllegalStateException("Another Recess server is using " + directory.toAbsolutePath()
                        + ". Stop it, or give this one its own recess.data-dir.");
            }
            source = new SQLiteDataSource(config(syncToDisk));
            source.setUrl("jdbc:sqlite:" + directory.resolve("recess.db").toAbsolutePath());
            Flyway.configure()
                    .dataSource(source)
                    .ignoreMigrationPatterns(new String[0])
                    .load()
                    .migrate();
        } catch (RuntimeException failure) {
            lock.close();
            throw failure;
        }
    }

    Connection connect() throws SQLException {
        return source.getConnection();
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private boolean tryLock() throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    private static SQLiteConfig config(boolean syncToDisk) {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        // FULL syncs the log at every commit. NORMAL survives the death of the process, but not a power cut.
        config.setSynchronous(syncToDisk ? SQLiteConfig.SynchronousMode.FULL : SQLiteConfig.SynchronousMode.NORMAL);
        // On macOS a plain fsync leaves the data in the drive's own cache.
        config.enableFullSync(syncToDisk);
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        config.enforceForeignKeys(true);
        config.setGetGeneratedKeys(false);
        config.setBusyTimeout(BUSY_MILLIS);
        return config;
    }
}
