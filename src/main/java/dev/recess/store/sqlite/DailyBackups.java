package dev.recess.store.sqlite;

import dev.recess.base.Timers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps one backup for each day, by UTC, in a folder, and deletes the old ones. The files' names are its only state, so
 * a restart neither skips a day nor repeats one.
 */
public final class DailyBackups {

    private static final Logger LOG = LoggerFactory.getLogger(DailyBackups.class);
    private static final long CHECK_MILLIS = Duration.ofHours(1).toMillis();
    /** Any other file in the folder is the operator's. */
    private static final Pattern OWN = Pattern.compile("recess-(\\d{4}-\\d\\d-\\d\\d)\\.db");

    private final SqliteBackup backup;
    private final Path folder;
    private final long days;
    private final Timers timers;
    private volatile @Nullable String newestDay;
    private volatile boolean failing;

    /** @throws IOException if the folder cannot be made or written to */
    public DailyBackups(SqliteBackup backup, Path folder, long days, Timers timers) throws IOException {
        this.backup = backup;
        this.folder = Files.createDirectories(folder);
        this.days = days;
        this.timers = timers;
        if (!Files.isWritable(folder)) {
            throw new IOException("This user cannot write backups to " + folder.toAbsolutePath());
        }
        SqliteBackup.discardUnfinished(folder);
    }

    /** @param thread where the copies are made, which takes seconds */
    public void start(Executor thread) {
        thread.execute(this::check);
        timers.every(CHECK_MILLIS, () -> thread.execute(this::check));
    }

    /** The day of the newest backup as an ISO date, or null if the last hourly check found none. */
    public @Nullable String newestDay() {
        return newestDay;
    }

    /** Whether the last hourly check failed. */
    public boolean failing() {
        return failing;
    }

    private void check() {
        LocalDate today = LocalDate.ofInstant(Instant.ofEpochMilli(timers.now()), ZoneOffset.UTC);
        try {
            newestDay = findNewestDay();
            try {
                // First, so that a full disk gets space for today's.
                deleteUpTo(today.minusDays(days));
            } catch (IOException stuck) {
                LOG.debug("Today's backup is made all the same, and the deletion is then tried again", stuck);
            }
            if (!Files.exists(fileOf(today))) {
                backup.copyTo(fileOf(today));
                LOG.info("Saved the backup {}", fileOf(today));
                newestDay = today.toString();
            }
            deleteUpTo(today.minusDays(days));
            failing = false;
        } catch (IOException failure) {
            failing = true;
            LOG.error("The daily backup failed, and is tried again in an hour", failure);
        }
    }

    private @Nullable String findNewestDay() throws IOException {
        List<Path> files = oldestFirst();
        return files.isEmpty()
                ? null
                : OWN.matcher(files.get(files.size() - 1).getFileName().toString())
                        .replaceFirst("$1");
    }

    private List<Path> oldestFirst() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(
                            file -> OWN.matcher(file.getFileName().toString()).matches())
                    .sorted()
                    .toList();
        }
    }

    /** The newest always stays, so that a run of failures never leaves the operator with none. */
    private void deleteUpTo(LocalDate lastExpired) throws IOException {
        List<Path> oldestFirst = oldestFirst();
        for (Path file : oldestFirst.subList(0, Math.max(0, oldestFirst.size() - 1))) {
            if (file.compareTo(fileOf(lastExpired)) <= 0) {
                Files.delete(file);
            }
        }
    }

    private Path fileOf(LocalDate day) {
        return folder.resolve("recess-" + day + ".db");
    }
}
