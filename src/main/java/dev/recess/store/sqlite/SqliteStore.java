package dev.recess.store.sqlite;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Expiry;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.Parts;
import dev.recess.room.saving.RoomStore;
import dev.recess.store.PartCodec;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Keeps rooms in one embedded file, with a row for each part. */
public final class SqliteStore implements RoomStore {

    private static final int READ_QUEUE = 16_384;
    private static final long WAITING_BYTES =
            Math.max(2 << 20, Runtime.getRuntime().maxMemory() / 32);

    /** Deleted rows are overwritten, so expired rooms go in batches, and moves are committed in between. */
    private static final int BATCH_ROOMS = 64;

    private static final int BATCH_BYTES = 1 << 20;

    private final PartCodec codec;
    private final Executor callbacks;
    private final SqliteFile file;
    private final SqlConnection writes;
    private final SqlConnection reads;
    private final GroupCommit writer;
    private final SqliteBackup backup;
    private final ExecutorService reader = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(READ_QUEUE),
            task -> new Thread(task, "recess-sqlite-reader"));

    /** What the file has on a room beside its parts. */
    public record Entry(String room, String code, long expiresAt, String retention) {}

    public SqliteStore(Path directory, PartCodec codec, Executor callbacks) throws IOException, SQLException {
        this(directory, true, codec, callbacks);
    }

    /**
     * @param syncToDisk whether a write is on the disk before it is answered, or only with the operating system
     * @param callbacks completes the futures, so that what follows them never runs on the store's own threads
     */
    public SqliteStore(Path directory, boolean syncToDisk, PartCodec codec, Executor callbacks)
            throws IOException, SQLException {
        this.codec = codec;
        this.callbacks = callbacks;
        file = new SqliteFile(directory, syncToDisk);
        writes = new SqlConnection(file.connect());
        reads = new SqlConnection(file.connect());
        backup = new SqliteBackup(file, directory, this::storedBytes);
        writer = new GroupCommit(writes, callbacks, WAITING_BYTES);
    }

    public SqliteBackup backup() {
        return backup;
    }

    @Override
    public CompletableFuture<List<Part>> load(String room, long now, List<String> except) {
        // The name is in the index, so a row that is left out is never read.
        String sql =
                "SELECT name, revision, format, body FROM parts JOIN rooms ON id = room WHERE id = ? AND expires_at > ?"
                        + " AND instr(name, ?) != 1".repeat(except.size());
        Object[] parameters =
                Stream.concat(Stream.of(room, now), except.stream()).toArray();
        return onReader(() -> reads.query(sql, row -> part(room, row), parameters));
    }

    @Override
    public CompletableFuture<Optional<Part>> read(String room, String name) {
        String sql = "SELECT name, revision, format, body FROM parts WHERE room = ? AND name = ?";
        return onReader(() ->
                reads.query(sql, row -> part(room, row), room, name).stream().findFirst());
    }

    @Override
    public CompletableFuture<List<String>> names(String room, String prefix) {
        String sql = "SELECT name FROM parts WHERE room = ? AND instr(name, ?) = 1";
        return onReader(() -> reads.query(sql, row -> row.getString(1), room, prefix));
    }

    @Override
    public CompletableFuture<Optional<String>> find(String code) {
        return onReader(() -> roomWithCode(reads, code));
    }

    @Override
    public CompletableFuture<Boolean> save(Change change) {
        // Encoding here leaves the one writing thread nothing to do but write.
        List<PartCodec.Encoded> encoded =
                change.written().stream().map(codec::write).toList();
        long bytes = encoded.stream().mapToLong(part -> part.body().length).sum();
        return writer.submit(bytes, () -> {
            if (!revisionsMatch(change) || !upsertRoom(change)) {
                return false;
            }
            write(change, encoded);
            return true;
        });
    }

    @Override
    public CompletableFuture<Void> delete(String room) {
        return CompletableFuture.allOf(writer.submit(0, () -> {
            writer.eraseLog();
            return writes.update("DELETE FROM rooms WHERE id = ?", room);
        }));
    }

    @Override
    public CompletableFuture<List<String>> deleteExpired(long now) {
        return onReader(() -> reads.query("SELECT id FROM rooms WHERE expires_at <= ?", row -> row.getString(1), now))
                .thenCompose(due -> {
                    CompletableFuture<List<String>> done = new CompletableFuture<>();
                    deleteInBatches(due.iterator(), now, new ArrayList<>(), done);
                    return done;
                });
    }

    @Override
    public CompletableFuture<List<Expiry>> expiries() {
        return onReader(() -> reads.query(
                "SELECT id, expires_at, retention FROM rooms",
                row -> new Expiry(row.getString(1), row.getLong(2), row.getString(3))));
    }

    @Override
    public CompletableFuture<List<String>> idsAfter(String room, int most) {
        String sql = "SELECT id FROM rooms WHERE id > ? ORDER BY id LIMIT ?";
        return onReader(() -> reads.query(sql, row -> row.getString(1), room, most));
    }

    @Override
    public CompletableFuture<Long> expiry(String room) {
        String sql = "SELECT max(expires_at) FROM rooms WHERE id = ?";
        return onReader(() -> reads.query(sql, row -> row.getLong(1), room).get(0));
    }

    @Override
    public CompletableFuture<List<String>> roomsWithOnlyHeader() {
        String sql = "SELECT id FROM rooms WHERE NOT EXISTS (SELECT 1 FROM parts WHERE room = id AND name != ?)";
        return onReader(() -> reads.query(sql, row -> row.getString(1), Parts.HEADER));
    }

    @Override
    public long storedBytes() {
        return writer.storedBytes();
    }

    @Override
    public CompletableFuture<Long> growth(String room, Part part) {
        long bytes = codec.write(part).body().length;
        String name = part.name();
        String sql = "SELECT sum(length(body)) FROM parts WHERE room = ? AND name = ?";
        return onReader(() ->
                bytes - reads.query(sql, row -> row.getLong(1), room, name).get(0));
    }

    @Override
    public CompletableFuture<Integer> count() {
        return onReader(() ->
                reads.query("SELECT count(*) FROM rooms", row -> row.getInt(1)).get(0));
    }

    /** Every room that has not expired. */
    public CompletableFuture<List<Entry>> entries(long now) {
        return onReader(() -> reads.query(
                "SELECT id, code, expires_at, retention FROM rooms WHERE expires_at > ?",
                row -> new Entry(row.getString(1), row.getString(2), row.getLong(3), row.getString(4)),
                now));
    }

    @Override
    public boolean healthy() {
        return writer.healthy();
    }

    @Override
    public void close() {
        try (file;
                writes;
                reads;
                writer) {
            reader.shutdown();
            reader.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } catch (IOException | SQLException failure) {
            throw new IllegalStateException("The store did not close cleanly", failure);
        }
    }

    private void deleteInBatches(
            Iterator<String> due, long now, List<String> deleted, CompletableFuture<List<String>> done) {
        Futures.when(writer.submit(0, () -> deleteBatch(due, now)), (batch, failure) -> {
            if (failure != null) {
                done.completeExceptionally(failure);
                return;
            }
            deleted.addAll(batch);
            if (due.hasNext()) {
                deleteInBatches(due, now, deleted, done);
            } else {
                done.complete(deleted);
            }
        });
    }

    private List<String> deleteBatch(Iterator<String> due, long now) {
        List<String> deleted = new ArrayList<>();
        long bytes = 0;
        while (due.hasNext() && deleted.size() < BATCH_ROOMS && bytes < BATCH_BYTES) {
            String room = due.next();
            bytes += writes.query("SELECT sum(length(body)) FROM parts WHERE room = ?", row -> row.getLong(1), room)
                    .get(0);
            // It may have been used since it was listed.
            if (writes.update("DELETE FROM rooms WHERE id = ? AND expires_at <= ?", room, now) == 1) {
                deleted.add(room);
            }
        }
        // Also with no room due: once a minute is often enough to erase what changes have deleted, such as a pupil.
        writer.eraseLog();
        return deleted;
    }

    private boolean revisionsMatch(Change change) {
        for (Map.Entry<String, Long> part : change.expected().entrySet()) {
            if (revision(change.room(), part.getKey()) != part.getValue()) {
                return false;
            }
        }
        return true;
    }

    private long revision(String room, String name) {
        List<Long> found = writes.query(
                "SELECT revision FROM parts WHERE room = ? AND name = ?", row -> row.getLong(1), room, name);
        return found.isEmpty() ? 0 : found.get(0);
    }

    /** False if another room has this code. Nearly always the room has it already, and only its expiry moves. */
    private boolean upsertRoom(Change change) {
        Object[] entry = {change.expiresAt(), change.retention(), change.room(), change.code()};
        if (writes.update("UPDATE rooms SET expires_at = ?, retention = ? WHERE id = ? AND code = ?", entry) == 1) {
            return true;
        }
        return roomWithCode(writes, change.code()).isEmpty() && writes.update("""
                INSERT INTO rooms (expires_at, retention, id, code) VALUES (?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE
                SET code = excluded.code, expires_at = excluded.expires_at, retention = excluded.retention""", entry) == 1;
    }

    private void write(Change change, List<PartCodec.Encoded> encoded) {
        for (int index = 0; index < encoded.size(); index++) {
            Part part = change.written().get(index);
            PartCodec.Encoded saved = encoded.get(index);
            writes.update("""
                    INSERT INTO parts (room, name, revision, format, body) VALUES (?, ?, ?, ?, ?)
                    ON CONFLICT (room, name) DO UPDATE
                    SET revision = excluded.revision, format = excluded.format, body = excluded.body""", change.room(), part.name(), part.revision(), saved.format(), saved.body());
        }
        for (String name : change.deleted()) {
            writes.update("DELETE FROM parts WHERE room = ? AND name = ?", change.room(), name);
        }
    }

    private static Optional<String> roomWithCode(SqlConnection sql, String code) {
        return sql.query("SELECT id FROM rooms WHERE code = ?", row -> row.getString(1), code).stream()
                .findFirst();
    }

    private Part part(String room, ResultSet row) throws SQLException {
        return codec.read(room, row.getString(1), row.getLong(2), row.getInt(3), row.getBytes(4));
    }

    private <T> CompletableFuture<T> onReader(Supplier<T> query) {
        try {
            return CompletableFuture.supplyAsync(query, reader).whenCompleteAsync((result, failure) -> {}, callbacks);
        } catch (RejectedExecutionException busy) {
            return CompletableFuture.failedFuture(new Refusal(ErrorCode.UNAVAILABLE));
        }
    }
}
