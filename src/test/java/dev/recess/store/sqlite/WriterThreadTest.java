package dev.recess.store.sqlite;

import static dev.recess.room.live.Playground.get;
import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.recess.base.ErrorCode;
import dev.recess.room.live.Playground;
import dev.recess.room.saving.Change;
import dev.recess.store.PartCodec;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sqlite.SQLiteConnection;

/** Every move waits for the one thread that writes, so nothing may hold that thread up or flood it. */
@Timeout(60)
class WriterThreadTest {

    private static final int MEGABYTE = 1 << 20;

    @TempDir
    Path folder;

    @Test
    void aBackupHoldsUpNoWriteAndWhatWasDeletedLeavesTheLogOnceItEnds() throws Exception {
        try (SqliteFile file = new SqliteFile(folder, true);
                Connection connection = file.connect();
                SqlConnection sql = new SqlConnection(connection);
                GroupCommit writer = new GroupCommit(sql, Runnable::run, MEGABYTE);
                SqlConnection backup = new SqlConnection(file.connect())) {
            // A writer that waited for the backup would not come back within this test.
            connection.unwrap(SQLiteConnection.class).setBusyTimeout(3_600_000);
            get(writer.submit(
                    0, () -> sql.update("INSERT INTO rooms (id, code, expires_at) VALUES ('Marguerite', '1', 0)")));
            backup.update("BEGIN");
            backup.query("SELECT id FROM rooms", row -> true);

            get(writer.submit(0, () -> {
                writer.eraseLog();
                return sql.update("DELETE FROM rooms");
            }));

            assertThat(get(writer.submit(
                            0,
                            () -> sql.update("INSERT INTO rooms (id, code, expires_at) VALUES ('Leopold', '2', 0)"))))
                    .isOne();
            assertThat(bytesOnDisk()).contains("Marguerite");
            backup.update("COMMIT");
            await().untilAsserted(() ->
                    assertThat(bytesOnDisk()).doesNotContain("Marguerite").contains("Leopold"));
        }
    }

    @Test
    void waitingWritesAreBoundedInBytesAndLargeOnesCannotCrowdOutMoves() throws Exception {
        CompletableFuture<Boolean> disk = new CompletableFuture<>();
        try (SqliteFile file = new SqliteFile(folder, true);
                SqlConnection sql = new SqlConnection(file.connect());
                GroupCommit writer = new GroupCommit(sql, Runnable::run, MEGABYTE)) {
            CompletableFuture<Boolean> list = writer.submit(2 * MEGABYTE, disk::join);
            CompletableFuture<Boolean> secondList = writer.submit(2 * MEGABYTE, () -> true);
            int moves = 0;
            while (!writer.submit(MEGABYTE / 100 + 1, () -> true).isCompletedExceptionally()) {
                moves++;
            }
            disk.complete(true);

            assertThat(refusalOf(() -> get(secondList))).isEqualTo(ErrorCode.UNAVAILABLE);
            assertThat(moves).isEqualTo(100);
            assertThat(get(list)).isTrue();
            assertThat(get(writer.submit(2 * MEGABYTE, () -> true))).isTrue();
        }
    }

    @Test
    void aChangeIsSavedWhileThousandsOfRoomsExpire() throws Exception {
        BlockingQueue<Runnable> callbacks = new LinkedBlockingQueue<>();
        try (SqliteFile file = new SqliteFile(folder, true);
                SqlConnection sql = new SqlConnection(file.connect())) {
            sql.update("""
                    WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
                    INSERT INTO rooms (id, code, expires_at) SELECT 'r' || i, i, 0 FROM n""");
        }
        try (SqliteStore store = new SqliteStore(folder, new PartCodec(Playground.GAMES), callbacks::add)) {
            CompletableFuture<List<String>> expiry = store.deleteExpired(1);
            int left = 5_000;
            while (left == 5_000) {
                left = finish(store.count(), callbacks);
            }

            assertThat(finish(store.save(new Change("new", "0", 9, "", Map.of(), List.of(), List.of())), callbacks))
                    .isTrue();

            assertThat(finish(store.count(), callbacks)).isGreaterThan(4_000);
            assertThat(finish(expiry, callbacks)).hasSize(5_000);
        }
    }

    @ParameterizedTest
    @CsvSource({"true, 2", "false, 1"})
    void commitsAreSyncedUnlessThatIsSwitchedOff(boolean syncToDisk, int level) throws Exception {
        try (SqliteFile file = new SqliteFile(folder, syncToDisk);
                SqlConnection sql = new SqlConnection(file.connect())) {
            assertThat(sql.query("PRAGMA synchronous", row -> row.getInt(1))).containsExactly(level);
        }
    }

    private static <T> T finish(CompletableFuture<T> call, BlockingQueue<Runnable> callbacks)
            throws InterruptedException {
        while (!call.isDone()) {
            callbacks.take().run();
        }
        return call.join();
    }

    private String bytesOnDisk() throws Exception {
        return Files.readString(folder.resolve("recess.db"), StandardCharsets.ISO_8859_1)
                + Files.readString(folder.resolve("recess.db-wal"), StandardCharsets.ISO_8859_1);
    }
}
